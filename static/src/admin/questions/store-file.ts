import { ApiError, backoffMs, pause } from "../../api/request.ts";
import type { ImportReport } from "../../api/types.ts";
import { admin, adminInParts, adminOnce, failedFor, isUnfinished } from "../frame/api.ts";
import { asQuery, type Decisions, decided, similarRows, stillValid } from "./decisions.ts";

export interface Previewed {
  /** The bytes that were previewed, whatever has become of the file since. */
  body: Blob;
  language: string;
  /** Without the decisions. */
  report: ImportReport;
  decisions: Decisions;
  /** Why this preview has taken an earlier one's place. */
  warning?: "previewOutdated" | "previewInterrupted";
}

const route = (language: string): string => `questions/import?language=${language}`;

export async function previewFile(body: Blob, language: string, signal?: AbortSignal): Promise<Previewed> {
  const report = await admin<ImportReport>(`${route(language)}&dry_run=true`, { body, signal });
  return { body, language, report, decisions: {} };
}

/** Gives what was stored, or a fresh preview if the one that the owner has seen no longer holds. */
export async function storeFile(previewed: Previewed): Promise<{ stored: ImportReport } | { fresh: Previewed }> {
  const { body, language, report, decisions } = previewed;
  const path = route(language) + asQuery(report, decisions);
  // What a repeated request reports leaves out what the first one stored.
  const planned = { stored: decided(report, decisions) };
  for (let unanswered = 0; ; ) {
    try {
      return { stored: await adminOnce(`${path}&previewed=${report.revision}`, { body }) };
    } catch (error) {
      // The parts that are stored have raised the revision, so the rest goes without it.
      if (isUnfinished(error)) return adminInParts(path, { body }).then(() => planned);
      if (error instanceof ApiError && error.transient) await pause(backoffMs(++unanswered));
      else if (!failedFor(error, "changed_meanwhile")) throw error;
    }
    // Even a refusal may be of a repeat: a browser sends a request again by itself if a connection drops.
    const left = await admin<ImportReport>(`${path}&dry_run=true`, { body });
    // Nothing has been stored, by anybody, so the next attempt is a first one too.
    if (left.revision === report.revision) continue;
    if (isAllStored(left, planned.stored)) return planned;
    const fresh = await previewFile(body, language);
    const warning = unanswered > 0 ? "previewInterrupted" : "previewOutdated";
    return { fresh: { ...fresh, decisions: stillValid(decisions, report, fresh.report), warning } };
  }
}

/** A row that was to be stored, and is now skipped as a near-duplicate, has met somebody else's question. */
function isAllStored(left: ImportReport, planned: ImportReport): boolean {
  const toStore = new Set(planned.rows.filter(({ outcome }) => outcome !== "skipped").map(({ row }) => row));
  return left.added + left.changed === 0 && !similarRows(left).some(({ row }) => toStore.has(row));
}
