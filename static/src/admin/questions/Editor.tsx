import type { VNode } from "preact";
import { LANGUAGES } from "../../api/constants.ts";
import { ApiError, failedWith } from "../../api/request.ts";
import type { Entry, Language } from "../../api/types.ts";
import { CATEGORIES } from "../../pictures/categories.ts";
import { newToken } from "../../room/seats/seats.ts";
import { nameOf } from "../../text/language.ts";
import { t as site } from "../../text/site.ts";
import { Dialog } from "../../ui/dialogs/Dialog.tsx";
import { Form } from "../../ui/forms/Form.tsx";
import { Tick } from "../../ui/forms/Section.tsx";
import { admin, explain, failedFor } from "../frame/api.ts";
import { news } from "../frame/news.tsx";
import { useOutlasting } from "../frame/outlasting.ts";
import { t } from "../frame/text.ts";
import { questionsChanged } from "./list.ts";
import { CategoryOptions } from "./Options.tsx";
import { type Typed, typedInto } from "./typed.ts";

interface Props {
  entry?: Entry;
  category: string | undefined;
  /** Reads the questions again, so that `entry` is as it is stored. */
  onOutdated(): Promise<void>;
  /** The owner has typed on while a new question was saved, so from now on it is that one which is edited. */
  onAdded(entry: Entry): void;
  onClose(): void;
}

/** Edits `entry`, or without one adds a question, to `category` unless another is picked. */
export function QuestionDialog({ entry, category, onOutdated, onAdded, onClose }: Props): VNode {
  const typed = typedInto(entry);
  const outlasting = useOutlasting();
  const stored = { category: entry?.category ?? (category || CATEGORIES[0]), family: entry?.family, ...entry?.text };
  const shown: Typed = { ...stored, ...typed.value };
  const change = (fields: Typed): void => {
    typed.value = { key: newToken(), ...typed.value, ...fields, unanswered: false };
  };
  const type = (field: string) => (event: { currentTarget: { value: string } }) =>
    change({ [field]: event.currentTarget.value });
  const save = async (signal: AbortSignal, isShown: () => boolean): Promise<void> => {
    const { category, family = false, key, unanswered: _, ...text } = shown;
    const body = { category, family, text, ...(entry ? { before: entry } : { key }) };
    if (typed.value) typed.value = { ...typed.value, ...(!entry && { category }), unanswered: true };
    const [path, method] = entry ? [`questions/${entry.id}`, "PUT"] : ["questions", "POST"];
    const saved = await admin<Entry>(path, { method, body, signal }).catch(async (error) => {
      if (error instanceof ApiError && typed.value) change({});
      if (failedFor(error, "changed_meanwhile") || failedWith(error, "not_found")) await onOutdated();
      throw error;
    });
    // What was typed while the request was under way has not been saved, and stays.
    if (typed.value?.unanswered) typed.value = undefined;
    if (isShown() && !typed.value) onClose();
    else if (isShown() && !entry) {
      typedInto(saved).value = typed.value;
      typed.value = undefined;
      onAdded(saved);
    }
    news.value = { text: t("saved") };
    questionsChanged();
  };
  return (
    <Dialog title={t(entry ? "edit" : "add")} onClose={onClose}>
      <Form action={site("save")} explain={explain} onSubmit={() => outlasting(save)}>
        <p class="soft">{t("editHint")}</p>
        <label>
          {t("category")}
          <select value={shown.category} onChange={type("category")}>
            <CategoryOptions />
          </select>
        </label>
        {LANGUAGES.map((code) => (
          <Wording key={code} code={code} shown={shown[code]} stored={entry?.text[code]} onInput={type(code)} />
        ))}
        <div>
          <Tick checked={shown.family ?? false} onChange={(family) => change({ family })}>
            <span>{t("forChildren")}</span>
          </Tick>
          <small class="soft">{t("forChildrenHint")}</small>
        </div>
        {typed.value && (
          <button type="button" class="plain" onClick={() => (typed.value = undefined)}>
            {t("discard")}
          </button>
        )}
      </Form>
    </Dialog>
  );
}

interface WordingProps {
  code: Language;
  shown: string | undefined;
  stored: string | undefined;
  onInput(event: { currentTarget: { value: string } }): void;
}

/** One language's field, and under it what saving would replace, which may be another tab's change. */
const Wording = ({ code, shown = "", stored, onInput }: WordingProps): VNode => (
  <div>
    <label lang={code}>
      {nameOf(code)}
      <input value={shown} autocomplete="off" onInput={onInput} />
    </label>
    {stored && stored !== shown && <small class="soft">{t("replaces", { text: stored })}</small>}
  </div>
);
