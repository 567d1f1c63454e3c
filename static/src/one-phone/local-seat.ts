import { signal } from "@preact/signals";
import type { Types as Halfword } from "../games/halfword/types.ts";
import type { Actor } from "../room/game.ts";
import { act } from "./evening.ts";

const NEVER_BUSY = signal(false);

/** Lets the online game's screens make their moves on this phone. Whoever holds it is as good as host. */
export const localSeat = (seat: number): Actor<Halfword> => ({
  seat,
  hosts: true,
  busy: NEVER_BUSY,
  voteIn: () => null,
  act: async (...[action, body]) => act(seat, asSaved(action, body)),
});

/** The rules read a move from the one field that makes it, or from its name if it has no choice. */
function asSaved(action: string, { turn, ...choice }: Record<string, unknown>): object {
  if (turn === undefined) return { [action]: choice };
  const [[field, value] = [action, true]] = Object.entries(choice);
  return { play: { turn, play: value === true ? field : choice } };
}
