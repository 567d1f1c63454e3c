import { effect, signal } from "@preact/signals";
import type { Language } from "../api/types.ts";
import { inBrowser } from "../browser/saved.ts";

export const LANGUAGES: Record<Language, string> = {
  en: "English",
  de: "Deutsch",
  es: "Español",
  ru: "Русский",
  be: "Беларуская",
  uk: "Українська",
};

const isLanguage = (code: string | undefined): code is Language => Object.keys(LANGUAGES).includes(code ?? "");

/** The user's choice, then what their browser asks for, then all the others. */
const byPreference = (chosen: string | undefined): Language[] =>
  [chosen, ...navigator.languages.map((tag) => tag.split("-")[0]), ...Object.keys(LANGUAGES)].filter(isLanguage);

export const language = signal<Language>(byPreference(inBrowser.read().language)[0] ?? "en");

effect(() => {
  document.documentElement.lang = language.value;
});

/** One for each catalogue on the page. */
export const loaders = new Set<(language: Language) => Promise<void>>();

/** Switches once all texts are there, so that no screen is in two languages. */
export async function chooseLanguage(chosen: Language): Promise<void> {
  await Promise.all([...loaders].map((load) => load(chosen)));
  language.value = chosen;
  inBrowser.write({ language: chosen });
}

/** A question or label in the best language that it has. */
export function localised(text: Partial<Record<Language, string>>): { text: string; lang: Language } {
  const lang = byPreference(language.value).find((code) => text[code]) ?? language.value;
  return { text: text[lang] ?? "", lang };
}
