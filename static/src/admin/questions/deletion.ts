import { ApiError } from "../../api/request.ts";
import type { Entry } from "../../api/types.ts";
import { adminInParts, explain } from "../frame/api.ts";
import { news } from "../frame/news.tsx";
import { t } from "../frame/text.ts";
import { allQuestions, questionsChanged } from "./list.ts";

/** A request takes 500 questions and 1 MB, and 150 of the longest questions fit that. */
const PER_REQUEST = { delete: 500, restore: 150 };

async function inBatches(verb: keyof typeof PER_REQUEST, items: (string | Entry)[]): Promise<void> {
  for (let from = 0; from < items.length; from += PER_REQUEST[verb]) {
    await adminInParts("questions/batch", { body: { [verb]: items.slice(from, from + PER_REQUEST[verb]) } });
  }
}

/** Deletes them, and offers to undo that. */
export async function deleteQuestions(ids: string[]): Promise<void> {
  news.value = { text: t("working"), pending: true };
  let undo: { label: string; run(): void } | undefined;
  try {
    // Read afresh, so that an undo brings back what was deleted and not what the list once showed.
    const [all, wanted] = [await allQuestions(), new Set(ids)];
    const doomed = all.filter(({ id }) => wanted.has(id));
    // The server would refuse only the last batch.
    if (doomed.length === all.length) throw new ApiError({ code: "bad_question", reason: "last" });
    undo = { label: t("undo"), run: () => restore(doomed) };
    await inBatches("delete", ids);
    news.value = { text: t("deleted", { questions: ids.length }), undo };
  } catch (error) {
    news.value = { text: explain(error), bad: true, undo };
  }
  questionsChanged();
}

async function restore(entries: Entry[]): Promise<void> {
  news.value = { text: t("working"), pending: true };
  try {
    await inBatches("restore", entries);
    news.value = { text: t("restored") };
  } catch (error) {
    // This page has the only copy, so the offer stands.
    news.value = { text: explain(error), bad: true, undo: { label: t("undo"), run: () => restore(entries) } };
  }
  questionsChanged();
}
