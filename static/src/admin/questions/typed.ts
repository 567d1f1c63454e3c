import { LANGUAGES } from "../../api/constants.ts";
import type { Entry, Language } from "../../api/types.ts";
import { type Draft, draft } from "../../browser/drafts.ts";
import { localised } from "../../text/language.ts";
import { news } from "../frame/news.tsx";
import { t } from "../frame/text.ts";

/** What has been typed into the editor. Only the fields that were touched are kept. */
export interface Typed extends Partial<Record<Language | "category" | "key", string>> {
  family?: boolean;
  /** It has been sent as it stands, and no answer has come. */
  unanswered?: boolean;
}

export const typedInto = (entry?: Entry): Draft<Typed> => draft(`question ${entry?.id ?? "new"}`);

/** The server tidies spaces and unseen marks away. */
const visible = (text = ""): string => text.normalize().replace(/[\s\p{Cf}]/gu, "");

/** A new question may have been stored though its reply was lost. Its draft must not pass for one still to be saved. */
export function dropDraftIfStored(all: Entry[]): void {
  const typed = typedInto().value;
  if (!typed?.unanswered) return;
  const isTyped = ({ category, text }: Entry): boolean =>
    category === typed.category && LANGUAGES.every((code) => visible(text[code]) === visible(typed[code]));
  const stored = all.find(isTyped);
  if (!stored) return;
  typedInto().value = undefined;
  news.value = { text: t("wasSaved", { question: localised(stored.text).text }) };
}
