/** Who sat where in a game. The rules know only seats, and this ties those to the evening's players. */

import type { View } from "../api/room.ts";
import type { Standing } from "../api/types.ts";
import type { Types as Halfword } from "../games/halfword/types.ts";
import { isAmong, wholePlayer } from "./party.ts";
import type { Party, Player } from "./rules.ts";

/** With the names that they had at the deal. */
export type Lineup = (Player & { seat: number })[];

export interface Played {
  view: View<Halfword>;
  lineup: Lineup;
}

/** It throws if the stored one is damaged. */
export const wholeLineup = (lineup: Lineup): Lineup => lineup.map((it) => ({ ...wholePlayer(it), seat: it.seat }));

/** Everybody who has been in one of the games and is not seated. The games' own names serve if the party's are lost. */
export function sittingOut({ players, away }: Party, games: Played[]): Player[] {
  const latest = new Map(games.flatMap(({ lineup }) => lineup).map(({ id, name }) => [id, { id, name }]));
  return [...latest.values()]
    .filter((player) => !isAmong(players, player))
    .map((player) => away.find(({ id }) => id === player.id) ?? player);
}

/** The game with each player, gone or not, under the name that they have now. */
export function namedAsNow<Game extends Played>(game: Game, { players, away }: Party): Game {
  const { view, lineup } = game;
  const everybody = [...players, ...away];
  const named = lineup.map(({ id, seat, name }) => ({
    seat,
    name: everybody.find((it) => it.id === id)?.name ?? name,
  }));
  const now = <T extends { seat: number }>(player: T): T => ({
    ...player,
    ...named.find(({ seat }) => seat === player.seat),
  });
  const departed = named.filter(({ seat }) => !view.players.some((player) => player.seat === seat));
  const standings = view.standings?.map(now) ?? null;
  return { ...game, view: { ...view, players: view.players.map(now), departed, standings } };
}

/** The sum of the points that the endings show, which are also those of players who were taken out. */
export function leaderboard({ players, away }: Party, results: Played[]): Standing[] {
  const totals = new Map(players.map(({ id }) => [id, 0]));
  for (const { view, lineup } of results) {
    for (const { id, seat } of lineup) {
      const won = view.halfword?.result?.points.find((it) => it.seat === seat)?.points ?? 0;
      totals.set(id, (totals.get(id) ?? 0) + won);
    }
  }
  return [...players, ...away]
    .filter(({ id }) => totals.has(id))
    .map(({ id, name }, seat) => ({ seat, name, score: totals.get(id) ?? 0 }));
}
