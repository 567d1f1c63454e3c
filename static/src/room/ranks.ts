import type { Standing } from "../api/types.ts";

/** Best first. Equal scores share a rank. */
export const ranked = (players: Standing[]): (Standing & { rank: number })[] =>
  players
    .map((player) => ({ ...player, rank: 1 + players.filter(({ score }) => score > player.score).length }))
    .sort((a, b) => a.rank - b.rank);
