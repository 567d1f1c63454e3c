import type { SettingsRequest } from "../api/room.ts";
import type { Language, SentList } from "../api/types.ts";

const FORMAT = 1;
const KEY = "parlour";

export interface SavedSeat {
  code: string;
  token: string;
  name: string;
  /** -1 until the room has confirmed it. */
  seat: number;
  /** When it was last known to be alive, in milliseconds since 1970. */
  at: number;
  /** The room's after this seat's last move. Another tab of the seat learns from it that it is behind. */
  version?: number;
  /** The last secret that it has opened. */
  opened?: string;
}

export interface Drafts {
  drafts?: Record<string, [scope: string, value: unknown] | undefined>;
}

/** A claim to a seat. `number` and `version` are those of the room's answer. */
export interface SavedClaim {
  code: string;
  token: string;
  seat?: number;
  /** The token of this phone's other seat, if the one that is asked for is to share the phone with it. */
  beside?: string;
  number?: number;
  version?: number;
}

/** How a room was set up. */
export interface SetUp {
  settings: SettingsRequest;
  /** The room, whose later settings take the place of these. */
  code?: string;
  bigScreen: boolean;
  /** Whether its maker took part. */
  plays: boolean;
}

export interface Saved<T> {
  read(): T;
  write(change: Partial<T>): void;
}

/** With storage blocked or full a game still works until the page is closed. */
function saved<T>(storage: () => Storage, blank: T): Saved<T> {
  let unsaved: T | undefined;
  const read = (): T => {
    try {
      const stored = JSON.parse(storage().getItem(KEY) ?? "{}");
      return unsaved ?? (stored.format === FORMAT ? { ...blank, ...stored } : blank);
    } catch {
      return unsaved ?? blank;
    }
  };
  const write = (change: Partial<T>): void => {
    unsaved = { ...read(), ...change };
    try {
      storage().setItem(KEY, JSON.stringify({ ...unsaved, format: FORMAT }));
      unsaved = undefined;
    } catch {}
  };
  return { read, write };
}

/** What outlives a tab. */
export const inBrowser = saved<
  Drafts & {
    language?: Language;
    theme?: "light" | "dark";
    muted?: boolean;
    hideCode?: boolean;
    name: string;
    /** The number of the last request to a room. */
    sequence?: number;
    seats: SavedSeat[];
    claim?: SavedClaim;
    /** By game. */
    seen?: Record<string, string[]>;
    /** A host's own lists as they were typed, with the choices made in their preview, by their field in the settings. */
    lists?: Record<string, SentList>;
    /** Whether a game on one phone is being played with the own pairs, so that no form may show them. */
    pairsInPlay?: boolean;
    last?: SetUp;
    /** What this browser last sent to a room as its settings, of any game. */
    sent?: { code: string; settings: SettingsRequest };
    /** The tokens of seats that take turns with this device, a list for each table. */
    sharing?: string[][];
  }
>(() => localStorage, { name: "", seats: [] });

/** What belongs to one tab, so that one person can play three seats in three tabs. */
export const inTab = saved<
  Drafts & {
    tokens: Record<string, string>;
    /** The room that a big screen shows without its code. */
    hiddenCode?: string;
    /** The admin's token. */
    admin?: string;
    practice?: { code: string; tokens: string[] };
  }
>(() => sessionStorage, { tokens: {} });
