/** The files of the release that this page belongs to, and the cache that its service worker answers from. */

import type { Language } from "../api/types.ts";

interface Release {
  cache: string;
  languages: Record<Language, string[]>;
}

/** The build writes it into the page, since a script cannot hold a name that is made from its own hash. */
const release: Release = JSON.parse(document.getElementById("release")?.textContent ?? "");

/** The text of `families.txt`, for each language that has been fetched. */
export const families = new Map<Language, string>();

export class MissingLanguage extends Error {
  readonly language: Language;

  constructor(language: Language) {
    super(language);
    this.language = language;
  }
}

const urlsOf = (code: Language): string[] => release.languages[code].map((file) => `../phone/${file}`);

async function isCached(url: string): Promise<boolean> {
  return !!(await caches.match(url, { cacheName: release.cache, ignoreVary: true }));
}

export const isKept = (code: Language): Promise<boolean> =>
  Promise.all(urlsOf(code).map(isCached)).then(
    (found) => found.every(Boolean),
    () => false,
  );

async function fetchAndKeep(url: string): Promise<Blob> {
  const response = await fetch(url);
  if (!response.ok) throw new Error(url);
  const copy = response.clone();
  const body = await response.blob();
  try {
    if (!(await isCached(url))) await (await caches.open(release.cache)).put(url, copy);
  } catch {
    // Over plain HTTP or with storage full the app still plays, and does not say that it is ready.
  }
  return body;
}

/**
 * Gets a language from the cache, or else from the network and into the cache. Do this before importing its texts,
 * because a browser does not try an import again that has failed.
 */
export function fetchLanguage(code: Language, patienceMs = 15_000): Promise<void> {
  const fetched = urlsOf(code).map(async (url) => ({ url, body: await fetchAndKeep(url) }));
  const whole = Promise.all(fetched).then(async (files) => {
    for (const { url, body } of files) if (url.endsWith(".txt")) families.set(code, await new Response(body).text());
  });
  return new Promise((resolve, reject) => {
    const giveUp = (): void => reject(new MissingLanguage(code));
    // A network that is there but does not answer is as good as none.
    setTimeout(giveUp, patienceMs);
    whole.then(resolve, giveUp);
  });
}
