import type { View } from "../../../api/room.ts";
import type { Standing } from "../../../api/types.ts";
import { scorers } from "../../../room/players.ts";
import { ranked } from "../../../room/ranks.ts";
import type { Types } from "../types.ts";

/** A step of the podium, with all who share its rank. */
export interface Step {
  rank: number;
  score: number;
  players: Standing[];
  /** Winners always are. A crowd on a lower step is counted, so that none of them is singled out. */
  areNamed: boolean;
}

const MOST_NAMED = 3;

/** Best first. If nobody has won, there are none. */
export function stepsOf(view: View<Types>): Step[] {
  const all = view.winners.length > 0 ? ranked(scorers(view)) : [];
  return [1, 2, 3].flatMap((rank) => {
    const players = all.filter((player) => player.rank === rank);
    const areNamed = rank === 1 || players.length <= MOST_NAMED;
    return players[0] ? [{ rank, score: players[0].score, players, areNamed }] : [];
  });
}

/** How many of the best the podium names. */
export const namedOnPodium = (view: View<Types>): number =>
  stepsOf(view).reduce((sum, { players, areNamed }) => sum + (areNamed ? players.length : 0), 0);

/** Whose faces there is room for above a step: a lower one is narrow. */
export const facesOn = ({ rank, players }: Step): Standing[] => players.slice(0, rank === 1 ? 8 : MOST_NAMED);
