import { useEffect } from "preact/hooks";
import type { View } from "../../api/room.ts";
import { noteSeen } from "../../browser/seen.ts";
import type { Types } from "./types.ts";

/** Every screen that shows a pair remembers it, since any of them may make next week's room. */
export function useSeenPair({ game, halfword }: View<Types>): void {
  const pair = halfword?.result?.pair;
  useEffect(() => noteSeen(game, pair), [pair]);
}
