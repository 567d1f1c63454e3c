import type { Entry, ImportedRow, ImportReport } from "../../api/types.ts";

export type Decision = "keep" | "replace" | "both";
/** By the row's number. A row that has none keeps the old question, which neither doubles nor overwrites it. */
export type Decisions = Record<number, Decision>;

/** A row that is nearly one of the site's questions. */
export type SimilarRow = ImportedRow & { similar: Entry };

export const similarRows = ({ rows }: ImportReport): SimilarRow[] =>
  rows.filter((row): row is SimilarRow => row.similar !== null);

/** Two questions of a category cannot share a text, and the server skips a row that would. */
export const optionsFor = ({ outcome }: SimilarRow): Decision[] =>
  outcome === "added" ? ["keep", "replace", "both"] : ["keep", "replace"];

export const decisionOn = ({ row }: ImportedRow, decisions: Decisions): Decision => decisions[row] ?? "keep";

/** The server adds a row that is in neither list. */
export function asQuery(report: ImportReport, decisions: Decisions): string {
  const rows = (decision: Decision): number[] =>
    similarRows(report)
      .filter((row) => decisionOn(row, decisions) === decision)
      .map(({ row }) => row);
  return `&replace=${rows("replace").join()}&keep=${rows("keep").join()}`;
}

/** The row as it is if it takes the old question's place. */
export const replacing = ({ similar: old, ...row }: SimilarRow): ImportedRow => ({
  ...row,
  similar: old,
  outcome: "changed",
  before: old.text,
  family_before: row.family === !old.family ? old.family : null,
  was_deleted: false,
});

/** What a preview comes to with these decisions. */
export function decided(report: ImportReport, decisions: Decisions): ImportReport {
  const result: ImportReport = { ...report, rows: [] };
  for (const row of report.rows) {
    const decision = row.similar ? decisionOn(row, decisions) : "both";
    const kept: ImportedRow = { ...row, outcome: "skipped", was_deleted: false };
    const after = decision === "both" ? row : decision === "keep" ? kept : replacing(row as SimilarRow);
    result[row.outcome]--;
    result[after.outcome]++;
    if (row.was_deleted && !after.was_deleted) result.deleted--;
    result.rows.push(after);
  }
  return result;
}

/** Those that were made about the very question that a fresh preview sets beside the row. */
export function stillValid(decisions: Decisions, old: ImportReport, fresh: ImportReport): Decisions {
  const before = new Set(similarRows(old).map((row) => JSON.stringify(row)));
  const valid: Decisions = {};
  for (const row of similarRows(fresh)) {
    if (before.has(JSON.stringify(row))) valid[row.row] = decisionOn(row, decisions);
  }
  return valid;
}
