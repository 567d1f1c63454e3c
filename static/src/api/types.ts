// Generated from the Rust types by `make generated`.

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

export type Bond = { guesser: Seat, candidate: Seat, points: number, guesses: number, };

export type Card = {
/**
 * `None` for Mr. White.
 */
word: string | null, special: Special | null, partner: Seat | null, };

export type Cast = { undercover: number, mr_white: number, };

export type Category = "nature" | "sport" | "work" | "home" | "holidays" | "food";

export type Cause = "vote" | "lot" | "goddess" | "boomerang" | "revenger" | "love" | "leaving";

export type ClaimOutcome = { view: View, me: Me | null,
/**
 * The number of the caller's own open claim.
 */
claim: number | null, };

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

export type Clue = { round: number, seat: Seat, text: string, };

export type ClueMode = "spoken" | "typed";

export type Code = string;

export type Credit = { name: string, url: string, };

export type Decision = "goddess" | "boomerang" | "revenger";

export type Departed = { seat: Seat, name: Name, };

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

export type GameCard = Nothing | Card;

export type GameKind = "scio" | "halfword";

export type GamePhase = ScioPhase | HalfwordPhase;

export type GameViews = { scio: ScioView | null, halfword: HalfwordView | null, };

export type GamesOnDay = {
/**
 * Days since 1970, in UTC.
 */
day: number, games: number,
/**
 * The first release counted games without their kind, and those are not here.
 */
by_game: { [key in string]: number }, };

export type Guess = { seat: Seat, order: Ranking, points: number, };

export type HalfwordPhase = "deal" | "clues" | "vote" | "decide" | "verdict" | "guess" | "over";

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

export type Interruption = { "skipped": Seat } | "ended_by_host" | "too_few_players";

export type Language = "en" | "de" | "es" | "ru" | "be" | "uk";

export type LastRefresh = { ok: boolean, message: string, at: Time, added: number,
/**
 * The oldest photos of full albums, which made room for them.
 */
retired: number, problems: Array<Problem>, };

export type Level = "any" | "easy" | "hard";

export type Listing = { questions: Array<Entry>, parts: number, };

export type Lot = {
/**
 * `goddess` for a tie, whether or not the game has a Goddess.
 */
decision: Decision, among: Array<Seat>, fell_on: Seat, };

export type Me = { seat: Seat,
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
turn: number, vote: Vote | null, card: GameCard | null,
/**
 * For a host who has asked for them in the lobby.
 */
lists?: { [key in string]: string }, };

export type Misfit = {
/**
 * As in a refusal: `too_many_hunted`, `nobody_hunted` or `too_many_specials`.
 */
cause: string,
/**
 * The next larger table that they fit, if there is one.
 */
needs: number | null, };

export type Name = string;

export type Nothing = never;

export type OutView = { seat: Seat, role: Role, special: Special | null, round: number, cause: Cause,
/**
 * The Goddess, Boomerang, Revenger or Lover who was the cause. By then everybody knows who they are.
 */
by: Seat | null,
/**
 * What they guessed is shown only at the end: it may be the undercover's word.
 */
guessed: boolean, };

export type Outcome = { view: View, me: Me, };

export type Overview = { categories: { [key in Category]?: Stock }, has_key: boolean, refresh: RefreshStatus, games: Array<GamesOnDay>, };

export type OwnQuestion = { text: string,
/**
 * Whose pictures it is asked about. With neither this nor answers, any that the room has chosen.
 */
category: Category | null,
/**
 * Five, or none.
 */
answers: Array<string>, };

export type Pair = [string, string];

export type Pairs = Array<Array<string>> | string;

export type PairsRead = { pairs: Array<Pair>,
/**
 * The first 200.
 */
skipped: Array<Skipped>, skipped_count: number, };

export type Phase = "lobby" | GamePhase;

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

export type Position = number;

export type Preview = { settings: Settings, min_players: number,
/**
 * Scio's, where the owner has deleted every question.
 */
empty_categories: Array<Category>, };

export type Problem = { trouble: Trouble, category: Category | null, source: Source | null, };

export type QuestionFault = "empty" | "too_long" | "garbled" | "duplicate" | "too_many" | "last" | "unknown_category" | "no_header" | "repeated_column" | "stray_cell" | "open_quote" | "lost_letters" | "error_value" | "not_yes_or_no" | "country_for_language" | "repeated_id" | "bad_workbook" | "huge_workbook" | "several_sheets" | "changed_meanwhile";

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
 * The first 200.
 */
skipped: Array<Skipped>, skipped_count: number, };

export type Ranking = [Position, Position, Position, Position];

export type RefreshStatus = { running: boolean,
/**
 * From 0 to 1.
 */
progress: number, requests_left: number | null, last: LastRefresh | null, };

export type Requests = { claim: { seat?: number, host?: boolean, approve?: number, refuse?: number, take?: number, sequence?: number, }, clue: { turn: number, text?: string, skip?: number, }, discard: { turn: number, picture: number, }, guess: { turn: number, word: string, }, host: { remove?: number, locked?: boolean, host?: number, rename?: number, name?: string, settings?: SettingsRequest, voting?: Voting, end?: boolean, last_lap?: boolean, accept_guess?: number, turn?: number, sequence?: number, }, join: { name: string, sequence?: number, }, leave: { sequence?: number, }, next: { turn: number, }, ready: { turn: number, }, score: { turn: number, }, seat: { name?: string, plays?: boolean, sharing?: number, looked?: boolean, sequence?: number, }, start: { turn: number,
/**
 * A game against the page is left out of the owner's statistics.
 */
practice?: boolean, }, swap: { turn: number, }, vote: { turn: number, sequence?: number, order?: Array<number>, target?: number, hands?: Array<Hands>, tied?: Array<number>, }, };

export type Restart = { "switched": Seat } | { "left": Seat };

export type Reveal = { answer: Ranking, guesses: Array<Guess>,
/**
 * The mean of the guesses, in a game of `total_rounds`.
 */
candidate_points: number | null, };

export type Role = "civilian" | "undercover" | "mr_white";

export type RowOutcome = "added" | "changed" | "skipped";

export type ScioPhase = "discard" | "vote" | "reveal" | "over";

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
candidate: Seat, question: QuestionView, can_swap: boolean, pictures: Array<Picture>, discarded: Position | null, result: Reveal | null, interruption: Interruption | null,
/**
 * Who knows whom best, in `over`.
 */
bonds: Array<Bond>, };

export type Scoring = "closeness" | "classic";

export type Seat = number;

export type Settings = { "game": "scio" } & ScioSettingsView | { "game": "halfword" } & HalfwordSettingsView;

export type SettingsRequest = { game: GameKind, seen?: Array<string>, rounds?: number | null, scoring?: Scoring | null, categories?: Array<Category> | null, questions?: string | null, own_only?: boolean | null, total_rounds?: number | null, timer?: number | null, family?: boolean | null, words?: Language | null, undercover?: number | null, mr_white?: number | null, undercover_side?: Side | null, specials?: Array<Special> | null, voting?: Voting | null, hourglass?: number | null, pairs?: Pairs | null, themes?: Array<Theme> | null, level?: Level | null, clues?: ClueMode | null, mr_white_first?: boolean | null, };

export type Side = "hunted" | "table";

export type Skipped = {
/**
 * The line's number, from 1.
 */
row: number, text: string, why: WhySkipped, };

export type Source = { "topic": string } | { "search": string };

export type Special = "goddess" | "lovers" | "revenger" | "duelists" | "ghost" | "mr_meme" | "boomerang" | "joy_fool";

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

export type Theme = "food" | "animals" | "nature" | "home" | "things" | "places" | "jobs" | "sport" | "travel" | "culture";

export type Time = number;

export type Trouble = "no_key" | "wrong_key" | "rate_limit" | "no_answer" | "broken_reply" | "unknown_source" | "no_photos" | "interrupted";

export type Unmasked = { seat: Seat, points: number,
/**
 * The part of `points` that comes from their special role.
 */
special_points: number, role: Role, special: Special | null, guess: string | null, };

export type View = { code: Code, game: GameKind, settings: Settings,
/**
 * Of the other games that have been chosen in this room.
 */
other_settings: Array<Settings>,
/**
 * The fewest players with which these settings can start.
 */
min_players: number, version: number, turn: number, turn_began: Time,
/**
 * From when any player may move this turn on.
 */
patience_ends: Time, phase: Phase, host: Seat | null, locked: boolean, players: Array<PlayerView>,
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
standings: Array<Standing> | null, scio: ScioView | null, halfword: HalfwordView | null, };

export type Vote = Ranking | Seat;

export type Voting = "secret" | "hands" | "result";

export type WhyOver = "ended_by_host" | "left_in_deal" | "hunted_out" | "nobody_left" | "too_few_of_table" | "right_guess";

export type WhySkipped = "heading" | "repeat" | "extra";

export type Winner = "table" | "hunted" | "mr_white";
