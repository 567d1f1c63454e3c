/** The rows of a list's preview. */

import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import type { ChosenList, Column, Skipped } from "../../api/types.ts";

/** What the rules say of any game's list, beside its entries. */
export interface Reading {
  ids: string[];
  /** The first of `skipped_count`. */
  skipped: Skipped[];
  skipped_count: number;
  columns: Column[];
}

/** The choice of columns already says what is left out of every line, and saying it line by line would bury the rest. */
export function withoutOtherColumns(reading: Reading): Reading {
  const skipped = reading.skipped.filter(({ why }) => why !== "extra" || reading.columns.length === 0);
  return skipped.length < reading.skipped.length ? { ...reading, skipped, skipped_count: skipped.length } : reading;
}

export interface Row {
  key: string;
  /** Only a row that can be struck or brought back has one. */
  id?: string;
  /** As it is played, or was until it was struck. */
  entry?: ComponentChildren;
  skipped?: Skipped;
  /** Whether it was among the skipped rows, which come first, when it was first shown. */
  leads: boolean;
}

function rowsOf({ ids, skipped }: Reading, entries: ComponentChildren[]): Row[] {
  // One row speaks for all that are over the limit.
  const rest = skipped.filter(({ why }) => why === "too_many").slice(0, 1);
  const passedOver = [...rest, ...skipped.filter(({ why }) => why !== "too_many")].map((line): Row => {
    const id = line.can_keep || line.why === "struck" ? line.id : undefined;
    return { key: id ?? `${line.why} ${line.row}`, id, skipped: line, leads: true };
  });
  return [...passedOver, ...ids.map((id, place) => ({ key: id, id, entry: entries[place], leads: false }))];
}

/** A row that is struck or brought back stays where it is, under the finger and with the focus, until the text changes. */
export function useRows(reading: Reading, entries: ComponentChildren[], { text, columns }: ChosenList): Row[] {
  const source = useMemo(() => JSON.stringify([text, columns]), [reading]);
  const shown = useMemo(() => new Map<string, Row>(), [source]);
  const rows = rowsOf(reading, entries);
  for (const row of rows) {
    const { entry, leads } = shown.get(row.key) ?? row;
    shown.set(row.key, { ...row, entry: row.entry ?? entry, leads });
  }
  const current = new Set(rows.map(({ key }) => key));
  const kept = [...shown.values()].filter(({ key }) => current.has(key));
  return [...kept.filter(({ leads }) => leads), ...kept.filter(({ leads }) => !leads)];
}

/** It follows the host's choices at once, and does not wait for the rules. */
export const isPlayed = ({ id = "", skipped }: Row, { struck = [], kept = [] }: ChosenList): boolean =>
  !struck.includes(id) && (!skipped || skipped.why === "struck" || kept.includes(id));

/** Strikes a row that is played, and brings back one that is not. */
export function toggled(row: Row, list: ChosenList): ChosenList {
  const [{ id = "", skipped }, { struck = [], kept = [] }] = [row, list];
  if (isPlayed(row, list)) return { ...list, struck: [...struck, id] };
  const needsKeeping = skipped && skipped.why !== "struck" && !kept.includes(id);
  return { ...list, struck: struck.filter((other) => other !== id), kept: needsKeeping ? [...kept, id] : kept };
}
