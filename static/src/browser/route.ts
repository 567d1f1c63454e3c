import { signal } from "@preact/signals";
import { inTab } from "./saved.ts";

/** Routes live in the hash, because a bucket has no fallback page for paths. */
export type Route =
  | { page: "home" | "admin" | "watch" | "privacy" | "again" }
  | { page: "create"; bigScreen: boolean; game: string }
  | { page: "practice"; game: string }
  | { page: "phone" | "tv" | "reclaim" | "audience"; code: string };

/** Hyphens, and as an address has them the plain, no-break, thin and zero-width spaces. */
const SPACES = /-|%20|%C2%A0|%E2%80%[89A][0-9A-F]/gi;

function parseRoute({ pathname, hash }: Location): Route {
  if (/\/admin(\/|\/index\.html)?$/.test(pathname)) return { page: "admin" };
  // Chats and people add marks to a link, and put spaces into its code.
  const [, tv, code, seat, watch] = /^#(tv\/)?(\d+)(\/seat)?(\/watch)?/.exec(hash.replace(SPACES, "")) ?? [];
  if (code) return { page: tv ? "tv" : seat ? "reclaim" : watch ? "audience" : "phone", code };
  const { hiddenCode } = inTab.read();
  if (hash === "#tv/hidden") return hiddenCode ? { page: "tv", code: hiddenCode } : { page: "watch" };
  const [, big, page, game = ""] = /^#(tv\/)?(new|try)(?:\/([\w-]+))?$/.exec(hash) ?? [];
  if (page === "new") return { page: "create", bigScreen: !!big, game };
  if (page === "try") return { page: "practice", game };
  if (hash === "#tv") return { page: "watch" };
  if (hash === "#privacy") return { page: "privacy" };
  return { page: hash === "#again" ? "again" : "home" };
}

export const route = signal(parseRoute(location));

/** In place of this page. The hash may be the same as before, as that of a hidden code is. */
export function goTo(hash: string): void {
  if (hash === location.hash) route.value = parseRoute(location);
  else location.replace(hash);
}

/** The hash of the page that led to this one. */
export let cameFrom = "#home";

addEventListener("hashchange", ({ oldURL }) => {
  cameFrom = new URL(oldURL).hash || "#home";
  route.value = parseRoute(location);
  scrollTo(0, 0);
});
