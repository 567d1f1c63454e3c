/**
 * What a room sends and takes: the room's own generated types, joined with those of a game `G`. Without a `G` each type
 * stands for any game, which is how the room's code sees it.
 */

import type { RoomMe, RoomRequests, RoomView } from "./types.ts";

/** The shape of `Types` in each game's generated `types.ts`. */
export interface AnyGame {
  name: string;
  settings: Record<string, unknown>;
  settingsRequest: Record<string, unknown>;
  /** What a dry run says beside the settings. */
  advice: object;
  phase: string;
  view: unknown;
  vote: unknown;
  card: unknown;
  /** The body of each of the game's own actions, without its `turn`. */
  requests: object;
}

export type Settings<G extends AnyGame = AnyGame> = { game: G["name"] } & G["settings"];

export type SettingsRequest<G extends AnyGame = AnyGame> = { game: G["name"]; seen?: string[] } & G["settingsRequest"];

/** What some settings would give. */
export type Preview<G extends AnyGame = AnyGame> = { settings: Settings<G>; min_players: number } & G["advice"];

export type View<G extends AnyGame = AnyGame> = RoomView & {
  game: G["name"];
  phase: "lobby" | G["phase"];
  settings: Settings<G>;
  /** Of the other games that have been chosen in this room. */
  other_settings: Settings[];
} & GameUnderWay<G>;

/** It is under the game's name, so only code that knows the game can read it. */
type GameUnderWay<G extends AnyGame> = string extends G["name"] ? unknown : Record<G["name"], G["view"] | null>;

/** A seat and its secrets. */
export type Me<G extends AnyGame = AnyGame> = RoomMe & { vote: G["vote"] | null; card: G["card"] | null };

/** The reply to a move. */
export interface Outcome {
  view: View;
  me: Me;
}

/** An action of the API, and its body. Without a `G` it is one of those that every room takes. */
export type Move<G extends AnyGame = AnyGame> = RoomMove | GameMove<G["requests"]>;

type RoomMove =
  | { [Action in keyof RoomRequests]: [action: Action, body: RoomRequests[Action]] }[keyof RoomRequests]
  | [action: "host", body: { settings: SettingsRequest }];

type GameMove<Bodies> = {
  [Action in keyof Bodies]: [
    action: Action,
    body: Bodies[Action] & (Action extends "host" ? { turn?: number } : { turn: number }),
  ];
}[keyof Bodies];
