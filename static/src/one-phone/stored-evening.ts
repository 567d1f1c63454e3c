/** Makes an evening of the records. */

import type { View } from "../api/room.ts";
import type { Types as Halfword } from "../games/halfword/types.ts";
import { gameFrom1, partyFrom1, resultFrom1, wholeRename } from "./format-1.ts";
import { namedAsNow, type Played, sittingOut, wholeLineup } from "./lineup.ts";
import { wholePlayer } from "./party.ts";
import { type GameRecord, gameNumbers, read } from "./records.ts";
import { type Party, type Replayed, rules } from "./rules.ts";

export type Game = GameRecord & Replayed & { number: number };

export interface Evening {
  party: Party;
  /** The last view of each finished game. */
  results: (Played & { number: number })[];
  /** The latest, finished or not. */
  game: Game | undefined;
  damaged: (number | "party")[];
  nextNumber: number;
}

export function readEvening(): Evening {
  const numbers = gameNumbers();
  const stored = read("party", wholeParty, partyFrom1);
  const known = typeof stored === "object" ? stored : { players: [], away: [], settings: {} };
  const damaged: Evening["damaged"] = stored === "damaged" ? ["party"] : [];
  const played: Evening["results"] = [];
  let latest: Game | undefined;
  for (const number of numbers) {
    const result = readResult(number, known);
    // Replaying is only for the latest game, and for one whose result is lost.
    const game = number === numbers.at(-1) || !result ? readGame(number, known) : undefined;
    const found = result ?? game;
    if (found) played.push({ number, view: found.view, lineup: found.lineup });
    else damaged.push(number);
    // The rules drop a game when its last player is taken out.
    if (game) latest = game.view.halfword ? game : undefined;
  }
  const party = { ...known, away: sittingOut(known, played) };
  return {
    party,
    results: played.filter(({ view }) => view.phase === "over").map((result) => namedAsNow(result, party)),
    game: latest && namedAsNow(latest, party),
    damaged,
    nextNumber: (numbers.at(-1) ?? 0) + 1,
  };
}

function wholeParty({ players, away, settings, renames }: Party): Party {
  const party = { players: players.map(wholePlayer), away: away.map(wholePlayer), settings };
  rules.seat(party);
  return { ...party, renames: renames?.map(wholeRename) };
}

function readGame(number: number, party: Party): Game | undefined {
  const replayed = ({ save, lineup, looks, opened, ownPair }: GameRecord): Game => ({
    ...rules.open(save),
    lineup: wholeLineup(lineup),
    looks: [...looks],
    opened: [...opened],
    ownPair,
    number,
  });
  const game = read(`game.${number}`, replayed, (record: GameRecord) => gameFrom1(record, number, party));
  return game === "damaged" ? undefined : game;
}

function readResult(number: number, party: Party): Played | undefined {
  const whole = ({ view, lineup }: Played): Played | undefined =>
    isEnding(view) ? { view, lineup: wholeLineup(lineup) } : undefined;
  const result = read(`result.${number}`, whole, (record: Played) => resultFrom1(record, number, party));
  return result === "damaged" ? undefined : result;
}

const isEnding = ({ players, halfword }: View<Halfword>): boolean =>
  players.every(({ seat }) => Number.isInteger(seat)) &&
  !!halfword?.result?.points.every(({ points }) => Number.isInteger(points));
