import type { Move, SettingsRequest, View } from "../../api/room.ts";
import type { Types } from "./types.ts";

/** One lap, in which the visitor has the first question. */
export const settings = (): SettingsRequest<Types> => ({ game: "scio", rounds: 1 });

export const names = ["🤖 Beep", "👾 Boop"];

/** At random. */
export function move({ turn, phase, scio }: View<Types>): Move<Types> {
  const order = [...(scio?.pictures ?? []).keys()]
    .filter((position) => position !== scio?.discarded)
    .map((position) => ({ position, lot: Math.random() }))
    .sort((a, b) => a.lot - b.lot)
    .map(({ position }) => position);
  return phase === "discard" ? ["discard", { turn, picture: order[0] ?? 0 }] : ["vote", { turn, order }];
}
