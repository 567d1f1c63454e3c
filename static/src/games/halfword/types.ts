// Generated from the Rust code by `make generated`.

import type { Column, Language, Nothing, Seat, SentList, Skipped, Time } from "../../api/types.ts";

export type Ballot = { target: number, } | { hands: Array<Hands>, } | { tied: Array<number>, };

export type Card = {
/**
 * `None` for Mr. White.
 */
word: string | null, special: Special | null, partner: Seat | null, };

export type Cast = { undercover: number, mr_white: number, };

export type Cause = "vote" | "lot" | "goddess" | "boomerang" | "revenger" | "love" | "leaving";

export type Clue = { round: number, seat: Seat, text: string, };

export type ClueMode = "spoken" | "typed";

export type Decision = "goddess" | "boomerang" | "revenger";

export type Ending = {
/**
 * `None` if the host ended the game.
 */
winner: Winner | null, why: WhyOver,
/**
 * Its id, for `seen`.
 */
pair: string, civilian_word: string, undercover_word: string,
/**
 * Of everybody who was dealt in.
 */
points: Array<Unmasked>, };

export type HalfwordControl = { voting: Voting, } | { accept_guess: number, turn: number, };

export type HalfwordMove = { "ready": Record<symbol, never> } | { "clue": { text?: string, skip?: number, } } | { "vote": Ballot } | { "score": Record<symbol, never> } | { "guess": { word: string, } };

export type HalfwordPhase = "deal" | "clues" | "vote" | "decide" | "verdict" | "guess" | "over";

export type HalfwordSettingsRequest = { words?: Language | null, undercover?: number | null, mr_white?: number | null, undercover_side?: Side | null, specials?: Array<Special> | null, voting?: Voting | null, hourglass?: number | null, pairs?: SentList | null, themes?: Array<Theme> | null, level?: Level | null, clues?: ClueMode | null, mr_white_first?: boolean | null, };

export type HalfwordSettingsView = { all_themes: Array<Theme>, own_pairs: number,
/**
 * What those now seated would be dealt, or `None` if the rules do not fit them.
 */
cast: Cast | null, misfit: Misfit | null, words: Language,
/**
 * `None` for the usual number.
 */
undercover: number | null, mr_white: number | null, undercover_side: Side, specials: Array<Special>, voting: Voting,
/**
 * Seconds for each clue, or 0. It ends nothing, but the patience starts after it.
 */
hourglass: number,
/**
 * None stands for all.
 */
themes: Array<Theme>, level: Level, clues: ClueMode,
/**
 * Whether he may be the first speaker of the first round.
 */
mr_white_first: boolean, };

export type HalfwordView = {
/**
 * The turn of the deal. A card fetched before it is of an earlier game.
 */
dealt_in: number, round: number, cast: Cast, playing: Array<Seat>,
/**
 * In `clues`, in the order they speak.
 */
speakers: Array<Seat>,
/**
 * Whose clue it is. `None` once all have spoken.
 */
speaker: Seat | null,
/**
 * When their hourglass was turned.
 */
speaker_began: Time | null,
/**
 * Those that were typed in this game.
 */
clues: Array<Clue>, mime: Seat | null, goddess: Seat | null,
/**
 * Once the vote has shown them.
 */
boomerang: Seat | null, voting: Voting, runoff: boolean,
/**
 * In a vote that has started again.
 */
restart: Restart | null, voters: Array<Seat>, options: Array<Seat>,
/**
 * Whether so many ballots are in that a leader may close the vote without waiting for the patience.
 */
closable: boolean, actor: Seat | null, decision: Decision | null,
/**
 * While the Boomerang decides: whether the vote, the lot or the Goddess picked them.
 */
picked_by: Cause | null,
/**
 * The latest draw of this round.
 */
lot: Lot | null, out: Array<OutView>, result: Ending | null, };

export type Hands = { seat: number, count: number, };

export type Level = "any" | "easy" | "hard";

export type Lot = {
/**
 * `goddess` for a tie, whether or not the game has a Goddess.
 */
decision: Decision, among: Array<Seat>, fell_on: Seat, };

export type Misfit = {
/**
 * As in a refusal: `too_many_hunted`, `nobody_hunted` or `too_many_specials`.
 */
cause: string,
/**
 * The next larger table that they fit, if there is one.
 */
needs: number | null, };

export type OutView = { seat: Seat, role: Role, special: Special | null, round: number, cause: Cause,
/**
 * The Goddess, Boomerang, Revenger or Lover who was the cause. By then everybody knows who they are.
 */
by: Seat | null,
/**
 * What they guessed is shown only at the end: it may be the undercover's word.
 */
guessed: boolean, };

export type Pair = [string, string];

export type PairsRead = { pairs: Array<Pair>,
/**
 * One for each entry. It comes from the row's text, so it outlasts edits elsewhere in the list.
 */
ids: Array<string>,
/**
 * The first 200, of which only the first 100 may be further columns.
 */
skipped: Array<Skipped>, skipped_count: number,
/**
 * None, unless the list has more than are needed.
 */
columns: Array<Column>, };

export type Restart = { "switched": Seat } | { "left": Seat };

export type Role = "civilian" | "undercover" | "mr_white";

export type Side = "hunted" | "table";

export type Special = "goddess" | "lovers" | "revenger" | "duelists" | "ghost" | "mr_meme" | "boomerang" | "joy_fool";

export type Theme = "food" | "animals" | "nature" | "home" | "things" | "places" | "jobs" | "sport" | "travel" | "culture";

export type Unmasked = { seat: Seat, points: number,
/**
 * The part of `points` that comes from their special role.
 */
special_points: number, role: Role, special: Special | null, guess: string | null, };

export type Voting = "secret" | "hands" | "result";

export type WhyOver = "ended_by_host" | "left_in_deal" | "hunted_out" | "nobody_left" | "too_few_of_table" | "right_guess";

export type Winner = "table" | "hunted" | "mr_white";

export type Types = {
  name: "halfword",
  settings: HalfwordSettingsView,
  settingsRequest: HalfwordSettingsRequest,
  advice: object,
  phase: HalfwordPhase,
  view: HalfwordView,
  vote: Seat,
  card: Card,
  requests: { [One in HalfwordMove as keyof One]: One[keyof One] } & { host: HalfwordControl },
};

export const DEFAULT_SETTINGS: HalfwordSettingsView = {"all_themes":["food","animals","nature","home","things","places","jobs","sport","travel","culture"],"cast":null,"clues":"spoken","hourglass":0,"level":"any","misfit":null,"mr_white":null,"mr_white_first":true,"own_pairs":0,"specials":[],"themes":[],"undercover":null,"undercover_side":"hunted","voting":"secret","words":"en"};
