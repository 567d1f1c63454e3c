/** Whose hand a shared phone is in, and for how long it can be trusted to stay there. */

import { useSignal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import type { View } from "../../api/room.ts";
import { serverNow } from "../../api/server.ts";
import type { LocalPlayer } from "../connection/local-player.ts";
import { savedSeat } from "../seats/seats.ts";
import type { BorrowedPhone } from "./borrowed-phone.ts";

/** A screen that was opened out of turn and then left lying is covered after this long without a touch. */
const IDLE_MS = 15_000;

interface Hand {
  seat: number;
  turn: number;
  /** When its holder confirmed. Until then the phone is on its way to them. */
  since?: number;
  /** The phone's seats that have been awaited for all the time that it is in this hand. */
  awaited: number[];
  vote: string;
  hasLooked?: boolean;
}

interface OutOfTime {
  turn: number;
  seats: number[];
  /** Those of them who have had the phone back. */
  resumed: number[];
}

export interface Passing {
  /** Who has the phone, or is to get it next. */
  player: LocalPlayer | undefined;
  /** Once they have confirmed. */
  borrowed: BorrowedPhone | undefined;
  /** In the lobby nobody has a secret, so nobody needs to confirm. */
  give(player: LocalPlayer, isConfirmed?: boolean): void;
  cover(): void;
}

export function usePassing(view: View, players: LocalPlayer[]): Passing {
  const hand = useSignal<Hand | undefined>(undefined);
  const outOfTime = useSignal<OutOfTime>({ turn: -1, seats: [], resumed: [] });
  const awaited = players.filter(({ seat }) => view.awaited.includes(seat));
  const voteOf = (player: LocalPlayer): string => JSON.stringify(player.voteIn(view.turn));
  const cover = (): void => {
    hand.value = undefined;
  };

  /** It ends with the turn, with its holder's move, and as soon as somebody else on the phone is called. */
  const lasts = (held: Hand, holder: LocalPlayer): boolean =>
    held.turn === view.turn &&
    awaited.every(({ seat }) => seat === holder.seat || held.awaited.includes(seat)) &&
    (awaited.includes(holder) || (!held.awaited.includes(holder.seat) && held.vote === voteOf(holder)));
  const holder = players.find((player) => player.seat === hand.value?.seat && lasts(hand.value, player));
  const held = holder && hand.value;
  const isOutOfTurn = !!holder && !awaited.includes(holder);
  useLayoutEffect(() => {
    if (!held) return cover();
    // Whoever is called later is called anew, even if they were awaited before.
    held.awaited = awaited.map(({ seat }) => seat);
  });
  useCovering(cover, isOutOfTurn && view.phase !== "lobby");

  const { seats: late = [], resumed = [] }: Partial<OutOfTime> =
    outOfTime.value.turn === view.turn ? outOfTime.value : {};
  const inTime = awaited.filter(({ seat }) => !late.includes(seat));
  const borrowed = (player: LocalPlayer, held: Hand, since: number): BorrowedPhone => ({
    since,
    look(first) {
      if (held.hasLooked) return;
      held.hasLooked = true;
      // The phone itself goes back to a player who ran out of time, once the others have had theirs.
      const resumes = inTime.length === 0 && awaited.includes(player) && !resumed.includes(player.seat);
      if (resumes) resumed.push(player.seat);
      else if (!first || savedSeat(player.token)?.opened === first)
        player.submit("seat", { looked: true }).catch(() => {});
    },
    done: () => isOutOfTurn && cover(),
    passOn: inTime.some((other) => other !== player)
      ? () => {
          outOfTime.value = { turn: view.turn, seats: [...late, player.seat], resumed };
          cover();
        }
      : undefined,
  });
  return {
    player: holder ?? inTime[0] ?? awaited[0],
    borrowed: holder && held?.since !== undefined ? borrowed(holder, held, held.since) : undefined,
    give(player, isConfirmed) {
      const [since, seats] = [isConfirmed ? serverNow() : undefined, awaited.map(({ seat }) => seat)];
      hand.value = { seat: player.seat, turn: view.turn, since, awaited: seats, vote: voteOf(player) };
    },
    cover,
  };
}

/** Another hand may pick up a phone that was put away, or one that has been left lying. */
function useCovering(cover: () => void, whenIdle: boolean): void {
  useLayoutEffect(() => {
    let timer: ReturnType<typeof setTimeout> | undefined;
    const wait = (): void => {
      clearTimeout(timer);
      if (whenIdle) timer = setTimeout(cover, IDLE_MS);
    };
    const listeners = Object.entries({ visibilitychange: cover, pointerdown: wait, keydown: wait });
    wait();
    for (const [event, listener] of listeners) document.addEventListener(event, listener);
    return () => {
      clearTimeout(timer);
      for (const [event, listener] of listeners) document.removeEventListener(event, listener);
    };
  }, [whenIdle]);
}
