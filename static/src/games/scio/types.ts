// Generated from the Rust code by `make generated`.

import type { Category, Column, Language, Nothing, Picture, Seat, SentList, Skipped } from "../../api/types.ts";

export type Bond = { guesser: Seat, candidate: Seat, points: number, guesses: number, };

export type Guess = { seat: Seat, order: Ranking, points: number, };

export type Interruption = { "skipped": Seat } | "ended_by_host" | "too_few_players";

export type OwnQuestion = { text: string,
/**
 * Whose pictures it is asked about. With neither this nor answers, any that the room has chosen.
 */
category: Category | null,
/**
 * From 4 to 20, or none.
 */
answers: Array<string>, };

export type Position = number;

export type QuestionView = {
/**
 * For `seen`.
 */
id: string,
/**
 * `None` in a round of written answers.
 */
category: Category | null, text: { [key in Language]?: string }, };

export type QuestionsRead = { questions: Array<OwnQuestion>,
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

export type Ranking = [Position, Position, Position, Position];

export type Reveal = { answer: Ranking, guesses: Array<Guess>,
/**
 * The mean of the guesses, in a game of `total_rounds`.
 */
candidate_points: number | null, };

export type ScioAdvice = {
/**
 * Those in which the owner has deleted every question.
 */
empty_categories: Array<Category>, };

export type ScioControl = { last_lap: boolean, turn: number, };

export type ScioMove = { "swap": Record<symbol, never> } | { "discard": { picture: number, } } | { "vote": { order: Array<number>, } } | { "score": Record<symbol, never> };

export type ScioPhase = "discard" | "vote" | "reveal" | "over";

export type ScioSettingsRequest = { rounds?: number | null, scoring?: Scoring | null, categories?: Array<Category> | null, questions?: SentList | null, own_only?: boolean | null, total_rounds?: number | null, timer?: number | null, family?: boolean | null, };

export type ScioSettingsView = { own_questions: number,
/**
 * How often each player is candidate.
 */
rounds: number, scoring: Scoring, categories: Array<Category>, own_only: boolean,
/**
 * It takes the place of `rounds`. Not everybody is then candidate equally often, so a candidate scores too.
 */
total_rounds: number | null,
/**
 * Seconds for a vote, or 0.
 */
timer: number, family: boolean, };

export type ScioView = {
/**
 * The turn of the first round, which tells this game from the room's others.
 */
started_in: number, round: number,
/**
 * The game's total, with the players who are here now.
 */
rounds: number, last_lap: boolean,
/**
 * May have left, in `reveal` and `over`.
 */
candidate: Seat, question: QuestionView, can_swap: boolean, pictures: Array<Picture>,
/**
 * `None` also in a round of four written answers.
 */
discarded: Position | null, result: Reveal | null, interruption: Interruption | null,
/**
 * Who knows whom best, in `over`.
 */
bonds: Array<Bond>, };

export type Scoring = "closeness" | "classic";

export type Types = {
  name: "scio",
  settings: ScioSettingsView,
  settingsRequest: ScioSettingsRequest,
  advice: ScioAdvice,
  phase: ScioPhase,
  view: ScioView,
  vote: Ranking,
  card: Nothing,
  requests: { [One in ScioMove as keyof One]: One[keyof One] } & { host: ScioControl },
};

export const DEFAULT_SETTINGS: ScioSettingsView = {"categories":["nature","sport","work","home","holidays","food"],"family":false,"own_only":false,"own_questions":0,"rounds":2,"scoring":"closeness","timer":0,"total_rounds":null};
