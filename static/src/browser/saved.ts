import type { Language } from "../api/types.ts";

const FORMAT = 1;
const KEY = "parlour";

export interface SavedSeat {
  code: string;
  token: string;
  name: string;
  seat: number;
  /** When it was last used, in milliseconds since 1970. */
  at: number;
}

interface Saved<T> {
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
export const inBrowser = saved<{
  language?: Language;
  theme?: "light" | "dark";
  muted?: boolean;
  hideCode?: boolean;
  name: string;
  seats: SavedSeat[];
}>(() => localStorage, { name: "", seats: [] });

/** What belongs to one tab, so that one person can play three seats in three tabs. */
export const inTab = saved<{
  tokens: Record<string, string>;
  /** A ranking that has not been sent yet. */
  draft?: { code: string; turn: number; order: number[] };
  /** The number of the claim to a seat that this tab has made, by room. */
  claims?: Record<string, number | null>;
  /** The room that a big screen shows without its code. */
  hiddenCode?: string;
  /** The admin's token. */
  admin?: string;
  practice?: { code: string; tokens: string[] };
}>(() => sessionStorage, { tokens: {} });
