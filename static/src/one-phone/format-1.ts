/**
 * Reads records of format 1 as those of today. They knew a player by name, in any case, and noted each rename. So a
 * player's id is their last such name in lower case, which every record arrives at by itself, and none is rewritten.
 */

import type { View } from "../api/room.ts";
import type { Types as Halfword } from "../games/halfword/types.ts";
import type { Lineup, Played } from "./lineup.ts";
import { type GameRecord, read } from "./records.ts";
import type { Party, Player } from "./rules.ts";

type Rename = NonNullable<Party["renames"]>[number];

interface Save {
  setup: { names: string[] };
  actions: { seat: number; action: { play?: { play: unknown } } }[];
}

const called = (name: string): Player => ({ id: name.toLowerCase(), name });

/** It throws if the stored one is damaged. */
export const wholeRename = ({ from, to, before }: Rename): Rename => ({ from: from.trim(), to: to.trim(), before });

export const partyFrom1 = ({ names, ...party }: Omit<Party, "players" | "away"> & { names: string[] }): Party => ({
  ...party,
  players: names.map(called),
  away: [],
});

function lineupOf(seated: { seat: number; name: string }[], number: number, { renames = [] }: Party): Lineup {
  const follow = (name: string, { from, to, before }: Rename): string =>
    number < before && name.toLowerCase() === from.toLowerCase() ? to : name;
  return seated.map(({ seat, name }) => ({ ...called(renames.reduce(follow, name)), seat }));
}

export function gameFrom1(record: Omit<GameRecord, "lineup">, number: number, party: Party): GameRecord {
  const { setup, actions }: Save = JSON.parse(record.save);
  // The earliest records do not say whose card has been opened, and no record counts a first look after the deal.
  const opened = record.opened ?? actions.filter(({ action }) => action.play?.play === "ready").map(({ seat }) => seat);
  const seated = setup.names.map((name, seat) => ({ seat, name }));
  return { ...record, opened: [...new Set([...opened, ...record.looks])], lineup: lineupOf(seated, number, party) };
}

export function resultFrom1({ view }: { view: View<Halfword> }, number: number, party: Party): Played {
  // The earliest views do not name those who were taken out, so the game's own record is asked first.
  const lineup = read(
    `game.${number}`,
    ({ lineup }: GameRecord) => lineup,
    (record: GameRecord) => gameFrom1(record, number, party),
  );
  const seated = [...view.players, ...(view.departed ?? [])];
  return { view: withWhy(view), lineup: Array.isArray(lineup) ? lineup : lineupOf(seated, number, party) };
}

/** Their endings do not say why the game was over. */
function withWhy(view: View<Halfword>): View<Halfword> {
  const { halfword: game, winners } = view;
  if (!game?.result) return view;
  const { winner, points } = game.result;
  const wasPlayed =
    winners.length > 0 || game.out.some(({ cause }) => cause !== "leaving") || points.some((it) => it.points);
  const reasons = {
    table: winners.length > 0 ? "hunted_out" : "nobody_left",
    hunted: "too_few_of_table",
    mr_white: "right_guess",
  } as const;
  const why = !winner ? "ended_by_host" : wasPlayed ? reasons[winner] : "left_in_deal";
  return { ...view, halfword: { ...game, result: { ...game.result, why } } };
}
