import type { AnyGame } from "../api/room.ts";
import type { GameEntry, GameList } from "../room/game.ts";
import { halfword } from "./halfword/entry.tsx";
import { scio } from "./scio/entry.tsx";

/** The one list of games, in the order of the home page. */
export const GAMES = forAnyRoom({ scio, halfword });

/**
 * The one place where a game's own types are forgotten. That is sound because each game is listed under its own name,
 * and the room hands a game's screens only the views that have that name.
 */
function forAnyRoom<Games extends { [Name in keyof Games]: AnyGame & { name: Name } }>(
  list: { [Name in keyof Games]: GameEntry<Games[Name]> },
): GameList & Record<keyof Games, GameEntry> {
  return list as never;
}

/** From an address. One that names no game leads to the first. */
export const gameNamed = (kind: string): GameEntry =>
  Object.entries(GAMES).find(([other]) => other === kind)?.[1] ?? GAMES.scio;
