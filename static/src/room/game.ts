import type { ComponentChildren, FunctionComponent } from "preact";
import type { GameKind, Me, Preview, Settings, SettingsRequest, View } from "../api/types.ts";
import type { Explain } from "../text/site.ts";
import type { Move, Player } from "./connection/local-player.ts";

/** What a game provides. Only its cover comes with the first download, and each part is loaded when it is used. */
export interface GameEntry {
  name: string;
  cover: Cover;
  /** Fetches the words of all its screens. `loadGame` calls it. */
  loadText(): Promise<void>;
  phone(): Promise<PhoneScreens>;
  bigScreen(): Promise<BigScreen>;
  settings(): Promise<SettingsForm>;
  audience(): Promise<AudienceScreen>;
  practice?(): Promise<Practice>;
  /** Where it is played on one phone, if it can be. */
  onePhone?: string;
}

/** The pages hand the list to the room, which imports no game. */
export type GameList = Record<GameKind, GameEntry>;

/** A game's card on the home page. */
export interface Cover {
  /** Must have finished before the cover is drawn. */
  load(): Promise<unknown>;
  Picture: FunctionComponent;
  pitch(): string;
}

/** The big screen's frame and lobby use these too. */
export interface PhoneScreens {
  /** A line for the lobby on what the table is about to play. */
  summary(view: View): string;
  /** A few words each on what sets these settings apart from the usual ones. */
  traits(settings: Settings): string[];
  /** The field of the settings for a table's own list, if these settings have one in use. */
  ownList(settings: Settings): keyof SettingsRequest | undefined;
  /** Why the settings do not fit those who are seated, if they do not. */
  obstacle?(view: View): string | undefined;
  /** A few words for the top of the screen on how far the game has come. */
  progress(view: View): string;
  /** With a view, they are the rules as that table plays them. */
  Rules: FunctionComponent<{ view?: View }>;
  /** What a phone's lobby says of this table's own rules. */
  TableRules?: FunctionComponent<PlayProps>;
  /** What the host is asked before ending the game early. */
  endQuestion(): string;
  /** What else happens to the game if this seat leaves now. */
  leavingWarning?(view: View, seat: number): string | undefined;
  explain: Explain;
  /** The seat that the game turns on just now. A shared phone shows its screen when it is in nobody's hand. */
  featured?(view: View): number | undefined;
  /** What must go on while a shared phone covers the game's screen: a timer, or a way to stop waiting. */
  Covered?: FunctionComponent<PlayProps>;
  /** Gives the whole page the game's own look, for as long as it is drawn. */
  Theme?: FunctionComponent;
  /** Every phase but the lobby. */
  Play: FunctionComponent<PlayProps>;
  /** The game's own entries in the phone's menu. */
  MenuEntries: FunctionComponent<PlayProps>;
}

/** A game once its phone screens are there. */
export type Game = PhoneScreens & Pick<GameEntry, "name" | "practice">;

export async function loadGame(entry: GameEntry): Promise<Game> {
  const [screens] = await Promise.all([entry.phone(), entry.loadText()]);
  return { ...entry, ...screens };
}

export interface BigScreen {
  /** Every phase but the lobby. */
  Play: FunctionComponent<{ view: View }>;
  /** The phase in which a round's result comes out. It has a tune of its own. */
  revealsIn: View["phase"];
  /** How long into that phase the old scores stay up, so that they do not give the result away. */
  suspenseMs: number;
}

/** For somebody who watches on their own phone, without a seat. */
export interface AudienceScreen {
  /** Every phase but the lobby. */
  Play: FunctionComponent<{ view: View }>;
}

export interface SettingsForm {
  defaults(): SettingsDraft;
  explain: Explain;
  Fields: FunctionComponent<SettingsProps>;
}

/** Settings as they are being edited: what the view gives, and what only a request can hold. */
export type SettingsDraft = Settings & SettingsRequest;

export interface SettingsProps {
  settings: SettingsDraft;
  /** How many would play. It is 0 before there is a room. */
  players: number;
  /** Asks the rules what these settings would give. It throws their refusal. */
  preview(settings: SettingsRequest, players: number): Promise<Preview>;
  /** Asks the rules what they make of a list, by its field in the settings. It throws their refusal. */
  readList<Read>(field: string, text: string): Promise<Read>;
  /** With the fields that have changed. */
  onChange(changed: Partial<SettingsRequest>): void;
  /** The page's own fields for "More options". */
  more?: ComponentChildren;
}

/** A game that one visitor plays against the page. */
export interface Practice {
  settings(): SettingsRequest;
  /** The practice players. */
  names: string[];
  /** What one of them does when the table waits for them. */
  move(view: View, me: Me): Move;
}

/** What a screen needs in order to make a move, online or on one phone. */
export type Actor = Pick<Player, "seat" | "hosts" | "busy" | "voteIn" | "act"> & Partial<Pick<Player, "isCompanion">>;

export interface ActorProps {
  view: View;
  player: Actor;
}

export interface PlayProps {
  view: View;
  player: Player;
  /** Others are looking, so the screen offers nothing that is for this player alone. */
  inPublic?: boolean;
}
