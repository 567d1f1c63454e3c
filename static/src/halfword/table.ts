import type { HalfwordView, View } from "../api/types.ts";
import type { ActorProps } from "../games.ts";
import { isDone } from "../room/players.ts";

export const MIN_PLAYERS = 4;

export interface TableProps {
  view: View;
  game: HalfwordView;
}

export type SeatProps = TableProps & ActorProps;

export function awaits(view: View, seat: number): boolean {
  const { phase, halfword: game, host } = view;
  if (!game || isDone(view, seat)) return false;
  if (phase === "deal") return game.playing.includes(seat);
  if (phase === "vote") return game.voting === "secret" ? game.voters.includes(seat) : seat === host;
  return seat === game.actor;
}

/** With fewer ballots in, the verdict would show whom those few had chosen. */
export const mostHaveVoted = ({ view, game }: TableProps): boolean =>
  2 * view.players.filter(({ done }) => done).length > game.voters.length;
