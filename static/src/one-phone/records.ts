/**
 * The app's records in `localStorage`. Each game has two of its own, its save and its result, and there is no
 * index. So a damaged record costs nothing but itself, and either of a finished game's two is enough.
 */

import type { Lineup } from "./lineup.ts";

const FORMAT = 2;
const PREFIX = "halfword.";

export type RecordKey = "party" | "dealer" | `${"game" | "result"}.${number}`;

export interface GameRecord {
  save: string;
  lineup: Lineup;
  /** The seats whose card has been read. */
  opened: number[];
  /** The seats that have looked at their card again, once for each look. */
  looks: number[];
  /** Whether the pair is one of the table's own, which the save does not tell. */
  ownPair?: boolean;
}

export class SaveError extends Error {
  readonly kind: "full" | "otherTab";

  constructor(kind: SaveError["kind"]) {
    super(kind);
    this.kind = kind;
  }
}

/** What this tab last saw of each record. */
const seen = new Map<RecordKey, string | null>();

function stored(key: RecordKey): string | null {
  try {
    return localStorage.getItem(PREFIX + key);
  } catch {
    return null;
  }
}

/** `open` throws if what it is given is not whole. `fromFormat1` is for a record that had another shape then. */
export function read<Stored, T>(
  key: RecordKey,
  open: (record: Stored) => T,
  fromFormat1?: (record: never) => Stored,
): T | "damaged" | undefined {
  const text = stored(key);
  seen.set(key, text);
  try {
    if (text === null) return undefined;
    const record = JSON.parse(text);
    if (record.format === 1) return open(fromFormat1?.(record as never) ?? record);
    return record.format === FORMAT ? open(record) : "damaged";
  } catch {
    return "damaged";
  }
}

/** Refuses to write over what another tab has written since this one last read. */
export function write(key: RecordKey, record: object): void {
  if (stored(key) !== (seen.get(key) ?? null)) throw new SaveError("otherTab");
  const text = JSON.stringify({ ...record, format: FORMAT });
  try {
    localStorage.setItem(PREFIX + key, text);
  } catch {
    throw new SaveError("full");
  }
  seen.set(key, text);
}

export const remove = (key: RecordKey): void => localStorage.removeItem(PREFIX + key);

export function removeGame(number: number): void {
  for (const key of [`game.${number}`, `result.${number}`] as const) remove(key);
}

/** Of all games that have a record, in the order they were dealt. */
export function gameNumbers(): number[] {
  seen.clear();
  try {
    const numbers = Object.keys(localStorage).map((key) => Number(/^halfword\.(?:game|result)\.(\d+)$/.exec(key)?.[1]));
    return [...new Set(numbers.filter(Number.isInteger))].sort((a, b) => a - b);
  } catch {
    return [];
  }
}
