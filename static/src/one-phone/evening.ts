/** The evening that the app shows, and every change to it. */

import { signal } from "@preact/signals";
import type { Move } from "../api/room.ts";
import { draft } from "../browser/drafts.ts";
import { inBrowser } from "../browser/saved.ts";
import type { Types as Halfword } from "../games/halfword/types.ts";
import { tidied, without } from "./party.ts";
import { type GameRecord, gameNumbers, read, remove, removeGame, SaveError, write } from "./records.ts";
import { families, MissingLanguage } from "./release.ts";
import { type Party, rules, wordsOf } from "./rules.ts";
import { type Evening, type Game, readEvening } from "./stored-evening.ts";

/** Always what is stored: a change that could not be saved has not happened. */
export const evening = signal<Evening>(undefined as never);
/** Why the last change was not made. */
export const trouble = signal<unknown>(undefined);

export function load(): void {
  const loaded = readEvening();
  const { game, party } = loaded;
  const pairsInPlay = !!game && game.view.phase !== "over" && (game.ownPair ?? seatedWithOwnPairs(party));
  if (pairsInPlay !== !!inBrowser.read().pairsInPlay) inBrowser.write({ pairsInPlay });
  evening.value = loaded;
}

const rewrite = ({ number, save, lineup, looks, opened, ownPair }: Game, changed: Partial<GameRecord>): void =>
  write(`game.${number}`, { save, lineup, looks, opened, ownPair, ...changed });

const seatedWithOwnPairs = (party: Party): boolean => rules.seat(party).settings.own_pairs > 0;

/** Whether `work` went through. Either way the evening is read afresh. */
function change(work: (before: Evening) => void): boolean {
  try {
    work(evening.peek());
    trouble.value = undefined;
  } catch (error) {
    trouble.value = error;
  }
  load();
  return trouble.peek() === undefined;
}

export const setParty = (party: Party): boolean => change(() => write("party", tidied(party)));

export const deal = (): boolean =>
  change(({ party, game, nextNumber }) => {
    if (game && game.view.phase !== "over") throw new SaveError("otherTab");
    // It knows which pairs have been used. The rules take a new one in place of one that is damaged.
    const used = read("dealer", ({ dealer }: { dealer: unknown }) => String(dealer));
    const words = families.get(wordsOf(party));
    if (words === undefined) throw new MissingLanguage(wordsOf(party));
    const { save, dealer } = rules.deal(party, used, words);
    const lineup = party.players.map((player, seat) => ({ ...player, seat }));
    const record: GameRecord = { save, lineup, looks: [], opened: [], ownPair: seatedWithOwnPairs(party) };
    write("dealer", { dealer });
    write(`game.${nextNumber}`, record);
    // A new evening numbers its games afresh.
    for (const name of ["turn", "hourglass", "skipped"]) draft(name).value = undefined;
  });

export const act = (seat: number, move: Move<Halfword>): boolean =>
  change(({ game }) => {
    if (!game) return;
    const { save, view } = rules.act(game.save, seat, move);
    rewrite(game, { save });
    try {
      if (view.phase === "over") write(`result.${game.number}`, { view, lineup: game.lineup });
    } catch {
      // The move is saved, and the result can be replayed from that. One from before a guess was accepted must go.
      remove(`result.${game.number}`);
    }
  });

/** A card's first reading is as it should be, whenever that is. Every other is a look for the table to see. */
export const noteLook = (seat: number): boolean =>
  change(({ game }) => {
    if (!game) return;
    const { opened, looks } = game;
    rewrite(game, opened.includes(seat) ? { looks: [...looks, seat] } : { opened: [...opened, seat] });
  });

/** For somebody who has gone home: out of this game, and not dealt into the next. */
export function takeOut(seat: number): void {
  const gone = evening.peek().game?.lineup.find((player) => player.seat === seat);
  if (act(seat, ["leave", {}]) && gone) setParty(without(evening.peek().party, gone));
}

export const discard = (number: number): boolean => change(() => removeGame(number));

export const startAfresh = (): boolean =>
  change(() => gameNumbers().forEach(removeGame)) && setParty({ ...evening.peek().party, renames: undefined });
