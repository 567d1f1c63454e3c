// Generated from the Rust code by `make generated`.

export type Ban = { id: string,
/**
 * `None` if no album had it when it was banned, or the first release banned it and a refresh has dropped it.
 */
photo: Picture | null,
/**
 * Whether lifting the ban brings it back. A refresh takes banned photos out of their albums.
 */
in_album: boolean, };

export type Bans = { bans: Array<Ban>, };

export type Category = "nature" | "sport" | "work" | "home" | "holidays" | "food";

export type ChosenList = { text: string,
/**
 * The places of those to take, among the preview's.
 */
columns?: Array<number>,
/**
 * The ids of rows to leave out.
 */
struck?: Array<string>,
/**
 * The ids of titles and notes that are entries after all.
 */
kept?: Array<string>,
/**
 * Of a list that is over the limit, take as many as fit.
 */
first?: boolean, };

export type ClaimView = { number: number,
/**
 * The seat that is claimed, or the host's.
 */
seat: Seat,
/**
 * Who wants to be host. `None` if it is the seat itself that is claimed.
 */
by: Seat | null,
/**
 * These may approve it. They and `seat` may refuse it.
 */
judges: Array<Seat>,
/**
 * From when every player but `seat` and `by` is a judge too.
 */
all_judge_from: Time, approved: boolean, approvers: Array<Seat>,
/**
 * The seat's holder got it by a claim and has refused this one, which now needs two approvers.
 */
disputed: boolean,
/**
 * From when it can be taken.
 */
due: Time | null,
/**
 * From when it counts as abandoned: screens drop it, and it cannot be taken.
 */
lapses: Time | null, };

export type Code = string;

export type Column = { name: string, example: string, taken: boolean, };

export type Credit = { name: string, url: string, };

export type Departed = { seat: Seat, name: Name, };

export type Entry = { id: string, category: Category, text: { [key in Language]?: string },
/**
 * Whether it is dealt under the setting `family`. Only one that was stored before it could be marked has none.
 */
family: boolean, };

export type ErrorCode = "bad_request" | "unauthorized" | "not_allowed" | "room_not_found" | "not_found" | "stale_turn" | "wrong_phase" | "name_taken" | "room_full" | "room_locked" | "claim_open" | "too_few_players" | "nothing_to_score" | "too_large" | "bad_name" | "bad_settings" | "bad_choice" | "bad_file" | "bad_question" | "slow_down" | "try_again";

export type Fault = { code: ErrorCode, message: string,
/**
 * With `bad_question` and `bad_file`, so that a page can say it in its own language.
 */
reason?: QuestionFault,
/**
 * With `bad_settings` and `bad_choice`, for the same purpose. With `try_again` it may be `unfinished`.
 */
cause?: string,
/**
 * The bad row of a file, or line of pasted pairs.
 */
row?: number, };

export type Gallery = { photos: Array<Picture>, topics: Array<string>, searches: Array<string>, };

export type GamesOnDay = {
/**
 * Days since 1970, in UTC.
 */
day: number, games: number,
/**
 * The first release counted games without their kind, and those are not here.
 */
by_game: { [key in string]: number }, };

export type ImportReport = { added: number, changed: number, skipped: number,
/**
 * Of all those rows, how many are nearly a question of the site's.
 */
similar: number,
/**
 * And how many have the id of one that has been deleted.
 */
deleted: number,
/**
 * If the file was an export: how many of the site's questions are not in it. They stay.
 */
absent: number, rows: Array<ImportedRow>, other_columns: Array<string>,
/**
 * Of the questions as they stood. It is what `previewed` takes.
 */
revision: number, };

export type ImportedRow = { row: number, outcome: RowOutcome,
/**
 * The id of the question that is changed.
 */
changes: string | null,
/**
 * Its text.
 */
before: { [key in Language]?: string } | null,
/**
 * Its category and its mark, each only if it changes.
 */
category_before: Category | null, family_before: boolean | null,
/**
 * The question that this row nearly is.
 */
similar: Entry | null, was_deleted: boolean, category: Category, text: { [key in Language]?: string },
/**
 * `None` leaves a question's mark as it is, and gives a new one none.
 */
family: boolean | null, };

export type Language = "en" | "de" | "es" | "ru" | "be" | "uk";

export type LastRefresh = { ok: boolean, message: string, at: Time, added: number,
/**
 * The oldest photos of full albums, which made room for them.
 */
retired: number, problems: Array<Problem>, };

export type Listing = { questions: Array<Entry>, parts: number, };

export type Name = string;

export type Nothing = never;

export type Overview = { categories: { [key in Category]?: Stock }, has_key: boolean, refresh: RefreshStatus, games: Array<GamesOnDay>, };

export type Picture = { id: string,
/**
 * Absolute, or a path on the site. A written answer has none.
 */
url?: string,
/**
 * A written answer, which stands in a picture's place.
 */
text?: string, alt: { [key in Language]?: string }, credit: Credit | null,
/**
 * A photo's main colour, as `#rrggbb`.
 */
color?: string, blur_hash?: string, };

export type PlayerView = { seat: Seat, name: Name,
/**
 * False for somebody who sits the games out.
 */
plays: boolean, score: number,
/**
 * Has voted, or is ready, in this turn.
 */
done: boolean,
/**
 * How often the seat has gone to another token. A phone learns from it that its own is void.
 */
claimed: number,
/**
 * How many players take turns with this seat's phone, if it has said that several do.
 */
sharing?: number,
/**
 * How often a shared phone has shown this seat's secrets again, if it has.
 */
looked?: number, };

export type Problem = { trouble: Trouble, category: Category | null, source: Source | null, };

export type QuestionFault = "empty" | "too_long" | "garbled" | "duplicate" | "too_many" | "last" | "unknown_category" | "no_header" | "repeated_column" | "stray_cell" | "open_quote" | "lost_letters" | "error_value" | "not_yes_or_no" | "country_for_language" | "repeated_id" | "bad_workbook" | "huge_workbook" | "several_sheets" | "changed_meanwhile";

export type RefreshStatus = { running: boolean,
/**
 * From 0 to 1.
 */
progress: number, requests_left: number | null, last: LastRefresh | null, };

export type RoomMe = { seat: Seat,
/**
 * As in [`PlayerView`].
 */
claimed: number,
/**
 * The room's, so that a client can tell which of two replies is the later.
 */
version: number,
/**
 * The turn that `vote` belongs to.
 */
turn: number,
/**
 * For a host who has asked for them in the lobby.
 */
lists?: { [key in string]: string }, };

export type RoomRequests = { claim: { seat?: number, host?: boolean, approve?: number, refuse?: number, take?: number, sequence?: number, }, host: { remove?: number, locked?: boolean, host?: number, rename?: number, name?: string, end?: boolean, turn?: number, sequence?: number, }, join: { name: string, sequence?: number, }, leave: { sequence?: number, }, next: { turn: number, }, seat: { name?: string, plays?: boolean, sharing?: number, looked?: boolean, sequence?: number, }, start: { turn: number,
/**
 * A game against the page is left out of the owner's statistics.
 */
practice?: boolean, }, };

export type RoomView = { code: Code,
/**
 * The fewest players with which these settings can start.
 */
min_players: number, version: number, turn: number, turn_began: Time,
/**
 * From when any player may move this turn on.
 */
patience_ends: Time,
/**
 * The turn in which the game's cards were dealt, if it has any. A `me` from before it is out of date.
 */
dealt_in: number | null, host: Seat | null, locked: boolean, players: Array<PlayerView>,
/**
 * Those who have left and whom the game still speaks of.
 */
departed: Array<Departed>,
/**
 * The seats that the table is waiting for.
 */
awaited: Array<Seat>, claims: Array<ClaimView>, winners: Array<Seat>,
/**
 * Once the game is over: the players as they were when it ended.
 */
standings: Array<Standing> | null, };

export type RowOutcome = "added" | "changed" | "skipped";

export type Seat = number;

export type SentList = string | Array<Array<string>> | ChosenList;

export type Skipped = {
/**
 * The line's number, from 1.
 */
row: number, text: string, why: WhySkipped, id: string,
/**
 * Whether it is a title or note that could be an entry.
 */
can_keep: boolean, };

export type Source = { "topic": string } | { "search": string };

export type Standing = { seat: Seat, name: Name, score: number,
/**
 * The host has removed them since, and their name is gone.
 */
removed?: boolean, };

export type Stock = { unsplash: number,
/**
 * Whether games are dealt photos rather than the built-in deck.
 */
in_use: boolean, };

export type Time = number;

export type Trouble = "no_key" | "wrong_key" | "rate_limit" | "no_answer" | "broken_reply" | "unknown_source" | "no_photos" | "interrupted";

export type WhySkipped = "heading" | "repeat" | "extra" | "same_words" | "struck" | "too_many";
