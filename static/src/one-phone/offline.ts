/** Which languages the app keeps for use with no network, and whether it has them. */

import { computed, effect, signal } from "@preact/signals";
import { LANGUAGES } from "../api/constants.ts";
import type { Language } from "../api/types.ts";
import { needsPolyfills } from "../browser/old-browsers.ts";
import { byPreference, language, preferred } from "../text/language.ts";
import { evening, trouble } from "./evening.ts";
import { families, fetchLanguage, isKept, MissingLanguage } from "./release.ts";
import { wordsOf } from "./rules.ts";

/** Whether the app would open and deal with no network, in the languages that it is in now. */
export const isReady = signal(false);

const words = computed(() => wordsOf(evening.value.party));
const wanted = new Set<Language>(preferred());

/** The site or the browser may have changed the language to one that is not kept. Any other is better than no game. */
export async function settleOnLanguage(): Promise<void> {
  if (!navigator.serviceWorker?.controller || (await isKept(language.peek()))) return;
  try {
    await fetchLanguage(language.peek(), 3000);
  } catch (missing) {
    for (const code of byPreference(undefined)) {
      if (!(await isKept(code))) continue;
      language.value = code;
      trouble.value = missing;
      return;
    }
  }
}

let lastChoice = 0;

/** Does `then` once the language is on the phone, or else says that it is not. A later choice replaces this one. */
export async function withLanguage(code: Language, then: () => unknown): Promise<void> {
  const choice = ++lastChoice;
  try {
    if (!families.has(code)) await fetchLanguage(code);
    if (choice !== lastChoice) return;
    trouble.value = undefined;
    await then();
    // Words may be chosen in settings that are not saved yet.
    if (!wanted.has(code)) void keep(code);
  } catch {
    if (choice === lastChoice) trouble.value = new MissingLanguage(code);
  }
}

export function keepLanguages(): void {
  effect(() => {
    void keep(language.value, words.value);
  });
  addEventListener("online", () => keep());
}

let lastCheck = 0;

async function keep(...more: Language[]): Promise<void> {
  for (const code of more) wanted.add(code);
  const check = ++lastCheck;
  const inUse = [language.peek(), words.peek()];
  isReady.value = false;
  const fetched = [...new Set(inUse)].map((code) => families.has(code) || fetchLanguage(code).catch(() => {}));
  const [registration] = await Promise.all([register().catch(() => undefined), Promise.all(fetched)]);
  if (!registration) return;
  await navigator.serviceWorker.ready;
  // An update that waits will take over with the languages that it was installed with.
  const next = languagesOf(registration.waiting) ?? LANGUAGES;
  const kept = await Promise.all(inUse.map(async (code) => next.includes(code) && (await isKept(code))));
  if (check === lastCheck) isReady.value = kept.every(Boolean);
}

function languagesOf(worker: ServiceWorker | null | undefined): Language[] | undefined {
  const named = worker && new URL(worker.scriptURL).searchParams.get("languages")?.split(" ");
  return named ? LANGUAGES.filter((code) => named.includes(code)) : undefined;
}

/** Ends when the worker has installed or failed to. Its address is the only record of the languages chosen earlier. */
async function register(): Promise<ServiceWorkerRegistration | undefined> {
  const workers = navigator.serviceWorker;
  const before = await workers.getRegistration("../phone/");
  for (const code of languagesOf(before?.installing ?? before?.waiting ?? before?.active) ?? []) wanted.add(code);
  const query = `languages=${[...wanted].sort().join("+")}${needsPolyfills ? "&polyfills" : ""}`;
  // With no network a new address is refused, and the worker that is there stays.
  const registration = await workers.register(`../phone/worker.js?${query}`).catch(() => before);
  workers.register("../phone-slash.js", { scope: "../phone" }).catch(() => {});
  const installing = registration?.installing;
  if (installing) await new Promise((done) => installing.addEventListener("statechange", done));
  return registration;
}
