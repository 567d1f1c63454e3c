import { inBrowser } from "../../browser/saved.ts";

/**
 * Gives a request its `sequence`, by which a room tells a late copy from a new choice. It follows the clock, so that it
 * rises even if the browser stores nothing, and the store, so that it rises even if the clock is set back.
 */
export function withSequence<Body extends object>(body: Body): Body & { sequence: number } {
  const sequence = Math.max(Date.now(), (inBrowser.read().sequence ?? 0) + 1);
  inBrowser.write({ sequence });
  return { ...body, sequence };
}
