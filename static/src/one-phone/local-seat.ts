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
  act: async (...move) => act(seat, move),
});
