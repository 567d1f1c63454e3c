import own from "messages:language/all";
import { effect, signal } from "@preact/signals";
import { LANGUAGES } from "../api/constants.ts";
import type { Language } from "../api/types.ts";
import { inBrowser } from "../browser/saved.ts";

/** What a language calls itself. */
export const nameOf = (code: Language): string => own[code].name;

const isLanguage = (code: string | undefined): code is Language => LANGUAGES.some((known) => known === code);

/** Those of the site's languages that the browser asks for. */
export const preferred = (): Language[] => navigator.languages.map((tag) => tag.split("-")[0]).filter(isLanguage);

/** The user's choice, then what their browser asks for, then all the others. */
export const byPreference = (chosen: string | undefined): Language[] =>
  [chosen, ...preferred(), ...LANGUAGES].filter(isLanguage);

export const language = signal<Language>(byPreference(inBrowser.read().language)[0] ?? "en");

effect(() => {
  document.documentElement.lang = language.value;
});

/** One for each phrasebook that the page has loaded. */
export const loaders = new Set<(language: Language) => Promise<void>>();

/** Switches once all texts are there, so that no screen is in two languages. */
export async function chooseLanguage(chosen: Language): Promise<void> {
  const known = [...loaders];
  await Promise.all(known.map((load) => load(chosen)));
  // A page may have been opened meanwhile.
  if (loaders.size > known.length) return chooseLanguage(chosen);
  language.value = chosen;
  inBrowser.write({ language: chosen });
}

/** A question or label in the best language that it has. */
export function localised(text: Partial<Record<Language, string>>): { text: string; lang: Language } {
  const lang = byPreference(language.value).find((code) => text[code]) ?? language.value;
  return { text: text[lang] ?? "", lang };
}
