import type { ReadonlySignal } from "@preact/signals";
import type { ComponentChildren, FunctionComponent } from "preact";
import type { AnyGame, Me, Move, Preview, Settings, SettingsRequest, View } from "../api/room.ts";
import type { SentList } from "../api/types.ts";
import type { Explain } from "../text/site.ts";

/** What a game provides. Only its cover and look come with the first download, and each part is loaded when it is used. */
export interface GameEntry<G extends AnyGame = AnyGame> {
  name: string;
  cover: Cover;
  /** Gives the whole page the game's own look, for as long as it is drawn. */
  Theme?: FunctionComponent;
  /** Fetches the words of all its screens. `loadGame` calls it. */
  loadText(): Promise<void>;
  phone(): Promise<PhoneScreens<G>>;
  bigScreen(): Promise<BigScreen<G>>;
  settings(): Promise<SettingsForm<G>>;
  /** Without one, a watcher's phone shows what the big screen does. */
  audience?(): Promise<AudienceScreen<G>>;
  practice?(): Promise<Practice<G>>;
  /** Where it is played on one phone, if it can be. */
  onePhone?: string;
}

/** By the name that the API has for each game. The pages hand the list to the room, which imports no game. */
export type GameList = Record<string, GameEntry>;

/** A game's card on the home page. */
export interface Cover {
  /** Must have finished before the cover is drawn. */
  load(): Promise<unknown>;
  Picture?: FunctionComponent;
  pitch(): string;
}

/** The big screen's frame and lobby use these too. */
export interface PhoneScreens<G extends AnyGame = AnyGame> {
  /** A line for the lobby on what the table is about to play. */
  summary?(view: View<G>): string;
  /** A few words each on what sets these settings apart from the usual ones. */
  traits?(settings: Settings<G>): string[];
  /** If these settings use a table's own list: its field in a request, and how the settings differ without it. */
  ownList?(settings: Settings<G>): { field: keyof G["settingsRequest"]; without: Partial<G["settings"]> } | undefined;
  /** Why the settings do not fit those who are seated, if they do not. */
  obstacle?(view: View<G>): string | undefined;
  /** A few words for the top of the screen on how far the game has come. */
  progress?(view: View<G>): string;
  /** With a view, they are the rules as that table plays them. */
  Rules: FunctionComponent<{ view?: View<G> }>;
  /** What a phone's lobby says of this table's own rules. */
  HouseRules?: FunctionComponent<ActorProps<G>>;
  /** What the host is asked before ending the game early. */
  endQuestion(): string;
  /** What else happens to the game if this seat leaves now. */
  leavingWarning?(view: View<G>, seat: number): string | undefined;
  /** Puts the game's own refusals into words. */
  explain?: Explain;
  /** The seat that the game turns on just now. A shared phone shows its screen when it is in nobody's hand. */
  featured?(view: View<G>): number | undefined;
  /** What must go on while a shared phone covers the game's screen: a timer, or a way to stop waiting. */
  Covered?: FunctionComponent<ActorProps<G>>;
  /** Every phase but the lobby. */
  Play: FunctionComponent<PlayProps<G>>;
  /** The game's own entries in the phone's menu. */
  MenuEntries?: FunctionComponent<ActorProps<G>>;
}

/** A game once its phone screens are there. */
export type Game = GameEntry & PhoneScreens;

const downloads = new Map<GameEntry, Promise<Game>>();

/** Fetches a game once. Whoever needs it gets the same promise. */
export function loadGame(entry: GameEntry): Promise<Game> {
  const game =
    downloads.get(entry) ??
    Promise.all([entry.phone(), entry.loadText()]).then(([screens]) => ({ ...entry, ...screens }));
  downloads.set(entry, game);
  return game;
}

export interface BigScreen<G extends AnyGame = AnyGame> {
  /** Every phase but the lobby. */
  Play: FunctionComponent<{ view: View<G> }>;
  /** The phase in which a round's result comes out. It has a tune of its own. */
  revealsIn?: G["phase"];
  /** How long into that phase the old scores stay up, so that they do not give the result away. */
  suspenseMs?: number;
}

/** For somebody who watches on their own phone, without a seat. */
export interface AudienceScreen<G extends AnyGame = AnyGame> {
  /** Every phase but the lobby. */
  Play: FunctionComponent<{ view: View<G> }>;
}

export interface SettingsForm<G extends AnyGame = AnyGame> {
  defaults(): SettingsDraft<G>;
  /** Puts the game's own refusals into words. */
  explain?: Explain;
  Fields: FunctionComponent<SettingsProps<G>>;
}

/** Settings as they are being edited: what the view gives, and what only a request can hold. */
export type SettingsDraft<G extends AnyGame = AnyGame> = Settings<G> & SettingsRequest<G>;

export interface SettingsProps<G extends AnyGame = AnyGame> {
  settings: SettingsDraft<G>;
  /** How many would play. It is 0 before there is a room. */
  players: number;
  /** Asks the rules what these settings would give. It throws their refusal. */
  preview(settings: SettingsRequest<G>, players: number): Promise<Preview<G>>;
  /** Asks the rules what they make of a list, by its field in the settings. It throws their refusal. */
  readList<Read>(field: string, list: SentList): Promise<Read>;
  /** Has the server make text of a file, which may be a workbook. Without it the browser reads text files. */
  readFile?(file: File): Promise<string>;
  /** With the fields that have changed. */
  onChange(changed: G["settingsRequest"]): void;
  /** The page's own fields for "More options". */
  more?: ComponentChildren;
}

/** A game that one visitor plays against the page. */
export interface Practice<G extends AnyGame = AnyGame> {
  settings(): SettingsRequest<G>;
  /** The practice players. */
  names: string[];
  /** What one of them does when the table waits for them. */
  move(view: View<G>, me: Me<G>): Move<G>;
}

/** What a screen needs in order to make a move, online or on one phone. */
export interface Actor<G extends AnyGame = AnyGame> {
  readonly seat: number;
  readonly hosts: boolean;
  /** It shares the phone with the tab's own seat. */
  readonly isCompanion?: boolean;
  /** Whether a move is on its way. */
  readonly busy: ReadonlySignal<boolean>;
  voteIn(turn: number): G["vote"] | null;
  /** Whether the move was accepted. */
  act(...move: Move<G>): Promise<boolean>;
}

export interface ActorProps<G extends AnyGame = AnyGame> {
  view: View<G>;
  player: Actor<G>;
}

export interface PlayProps<G extends AnyGame = AnyGame> extends ActorProps<G> {
  player: Actor<G> & { readonly token: string };
  /** What this seat was secretly dealt. It is `null` until it has arrived, and while others are looking. */
  card: G["card"] | null;
}

/** A few words for the top of a screen. */
export const headline = (game: Game, view: View): string =>
  (view.phase !== "lobby" && game.progress?.(view)) || game.name;
