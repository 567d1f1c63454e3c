import type { VNode } from "preact";
import { ApiError } from "../../api/request.ts";
import type { Entry, Language } from "../../api/types.ts";
import { draft } from "../../browser/drafts.ts";
import { t as scio } from "../../games/scio/rules-text.ts";
import { CATEGORIES } from "../../games/scio/SettingsFields.tsx";
import { newToken } from "../../room/seats.ts";
import { LANGUAGES } from "../../text/language.ts";
import { t as site } from "../../text/site.ts";
import { Dialog } from "../../ui/Dialog.tsx";
import { Form } from "../../ui/Form.tsx";
import { admin, explain } from "../frame/api.ts";
import { t } from "../frame/text.ts";

export interface DialogProps {
  /** With the words to tell the admin. */
  onDone(text: string): void;
  onClose(): void;
}

/** What has been typed into the editor. Only the fields that were touched are kept. */
type Typed = Partial<Record<Language | "category" | "key", string>>;

interface Props extends DialogProps {
  entry?: Entry;
  category: string;
  /** Reads the questions again, so that `entry` is as it is stored. */
  onOutdated(): Promise<void>;
}

/** Edits `entry`, or without one adds a question, to `category` unless another is picked. */
export function QuestionDialog({ entry, category, onOutdated, onDone, onClose }: Props): VNode {
  const typed = draft<Typed>(`question ${entry?.id ?? "new"}`);
  const shown: Typed = { category: entry?.category ?? (category || CATEGORIES[0]), ...entry?.text, ...typed.value };
  const type = (field: string) => (event: { currentTarget: { value: string } }) => {
    typed.value = { key: newToken(), ...typed.value, [field]: event.currentTarget.value };
  };
  const submit = async (_: FormData, signal: AbortSignal): Promise<void> => {
    const { category, key, ...text } = shown;
    const body = entry ? { category, text, before: entry } : { category, text, key };
    try {
      await admin(entry ? `questions/${entry.id}` : "questions", { method: entry ? "PUT" : "POST", body, signal });
    } catch (error) {
      if (error instanceof ApiError && error.fault.reason === "changed_meanwhile") await onOutdated();
      throw error;
    }
    typed.value = undefined;
    onDone(t("saved"));
  };
  return (
    <Dialog title={t(entry ? "edit" : "add")} onClose={onClose}>
      <Form action={site("save")} explain={explain} onSubmit={submit}>
        <p class="soft">{t("editHint")}</p>
        <label>
          {t("category")}
          <select value={shown.category} onChange={type("category")}>
            <CategoryOptions />
          </select>
        </label>
        {Object.entries(LANGUAGES).map(([code, name]) => (
          <Wording
            key={code}
            code={code}
            name={name}
            shown={shown[code as Language]}
            stored={entry?.text[code as Language]}
            onInput={type(code)}
          />
        ))}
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
  code: string;
  name: string;
  shown: string | undefined;
  stored: string | undefined;
  onInput(event: { currentTarget: { value: string } }): void;
}

/** One language's field, and under it what saving would replace, which may be another tab's change. */
const Wording = ({ code, name, shown = "", stored, onInput }: WordingProps): VNode => (
  <div>
    <label lang={code}>
      {name}
      <input value={shown} autocomplete="off" onInput={onInput} />
    </label>
    {stored && stored !== shown && <small class="soft">{t("replaces", { text: stored })}</small>}
  </div>
);

export const CategoryOptions = (): VNode[] =>
  CATEGORIES.map((id) => (
    <option key={id} value={id}>
      {scio(id)}
    </option>
  ));

export const LanguageOptions = (): VNode[] =>
  Object.entries(LANGUAGES).map(([code, name]) => (
    <option key={code} value={code} lang={code}>
      {name}
    </option>
  ));
