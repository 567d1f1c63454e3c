import { signal } from "@preact/signals";
import type { GameKind } from "../api/types.ts";
import { inTab } from "./saved.ts";

/** Routes live in the hash, because a bucket has no fallback page for paths. */
export type Route =
  | { page: "home" | "admin" | "watch" | "practice" | "privacy" }
  | { page: "create"; bigScreen: boolean; game: GameKind }
  | { page: "fixture"; bigScreen: boolean; name: string }
  | { page: "phone" | "tv" | "reclaim"; code: string };

function parseRoute({ pathname, hash }: Location): Route {
  if (pathname.startsWith("/admin")) return { page: "admin" };
  const [, tv, code, seat] = /^#(tv\/)?(\d{6,10})(\/seat)?$/.exec(hash) ?? [];
  if (code) return { page: tv ? "tv" : seat ? "reclaim" : "phone", code };
  const { hiddenCode } = inTab.read();
  if (hash === "#tv/hidden") return hiddenCode ? { page: "tv", code: hiddenCode } : { page: "watch" };
  const [, big, page, name = ""] = /^#(tv\/)?(new|fixture)(?:\/([\w-]+))?$/.exec(hash) ?? [];
  if (page === "new") return { page: "create", bigScreen: !!big, game: name === "halfword" ? name : "scio" };
  if (page === "fixture") return { page, bigScreen: !!big, name };
  if (hash === "#tv") return { page: "watch" };
  if (hash === "#privacy") return { page: "privacy" };
  return { page: hash === "#try" ? "practice" : "home" };
}

export const route = signal(parseRoute(location));

addEventListener("hashchange", () => {
  route.value = parseRoute(location);
  scrollTo(0, 0);
});
