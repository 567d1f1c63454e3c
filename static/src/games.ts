import type { FunctionComponent } from "preact";
import type { GameKind, Settings, View } from "./api/types.ts";
import type { Player } from "./room/player.ts";
import { withText } from "./ui/Lazy.tsx";

/** What the screens that all games share need from one of them. */
export interface Game {
  name: string;
  minPlayers: number;
  defaults(): Draft;
  /** A line for the lobby on what the table is about to play. */
  outlook(view: View): string;
  /** A few words for the top of the screen on how far the game has come. */
  progress(view: View): string;
  /** Whether the table is waiting for this seat. */
  awaits(view: View, seat: number): boolean;
  Rules: FunctionComponent;
  SettingsFields: FunctionComponent<SettingsProps>;
  /** Gives the whole page the game's own look, for as long as it is drawn. */
  Skin?: FunctionComponent;
  /** Every phase but the lobby. */
  Play: FunctionComponent<PlayProps>;
  /** The game's own entries in the phone's menu. */
  MenuEntries: FunctionComponent<PlayProps>;
}

/** Settings as they are being edited. `pairs` is pasted text, which no view ever gives back. */
export type Draft = Settings & { pairs?: string };

export interface SettingsProps {
  settings: Draft;
  onChange(settings: Draft): void;
}

export const GAME_NAMES: Record<GameKind, string> = { scio: "Scio", halfword: "Halfword" };

/** What a screen needs in order to make a move, online or on one phone. */
export type Actor = Pick<Player, "seat" | "hosts" | "busy" | "voteIn" | "act">;

export interface ActorProps {
  view: View;
  player: Actor;
}

export interface PlayProps {
  view: View;
  player: Player;
}

const GAMES = {
  scio: () => withText(import("./scio/game.ts")),
  halfword: () => withText(import("./halfword/game.tsx")),
};

/** A game's code and words are fetched only by those who play it. */
export const loadGame = async (kind: GameKind): Promise<Game> => (await GAMES[kind]()).game;
