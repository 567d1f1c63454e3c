import { useEffect, useMemo } from "preact/hooks";
import type { View } from "../api/room.ts";
import { draft } from "../browser/drafts.ts";
import type { Types as Halfword } from "../games/halfword/types.ts";
import type { Game } from "./stored-evening.ts";

/** A saved game's view, with what the online game's screens need and a save does not have. */
export function useShownView({ number, view, ownPair }: Game): View<Halfword> {
  const { settings, turn, phase, halfword } = view;
  // Drafts belong to a room's turn, and each game here is as good as a room.
  const code = `game ${number}`;
  // A save has no clock. The hourglass runs while its screen is open, and goes on from there when that is opened again.
  const elapsed = draft<number>("hourglass", `${code} ${turn} ${halfword?.speaker}`);
  const began = useMemo(() => Date.now() - (elapsed.value ?? 0), [code, turn, halfword?.speaker]);
  const runs = phase === "clues" && settings.hourglass > 0;
  useEffect(() => {
    const timer = runs ? setInterval(() => (elapsed.value = Date.now() - began), 1000) : undefined;
    return () => clearInterval(timer);
  }, [runs, began]);
  // Every save holds its pair as an own one, whichever list it came from.
  return {
    ...view,
    code,
    turn_began: began,
    halfword: halfword && { ...halfword, speaker_began: began },
    settings: { ...settings, own_pairs: Number(ownPair ?? true) },
  };
}
