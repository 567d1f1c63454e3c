import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { LANGUAGES } from "../../api/constants.ts";
import type { Entry, Language } from "../../api/types.ts";
import { categoryName } from "../../pictures/categories.ts";
import { localised } from "../../text/language.ts";
import { Confirm } from "../../ui/dialogs/Confirm.tsx";
import { Tick } from "../../ui/forms/Section.tsx";
import { t } from "../frame/text.ts";
import { deleteQuestions } from "./deletion.ts";

interface Props {
  found: Entry[];
  /** How many of them are drawn. */
  shown: number;
  language: Language | "" | undefined;
  onEdit(entry: Entry): void;
}

/** The questions that the filter finds, to be edited, selected and deleted. */
export function Entries({ found, shown, language, onEdit }: Props): VNode {
  const ticked = useSignal<ReadonlySet<string>>(new Set());
  // What the filter hides is never deleted.
  const selected = found.map(({ id }) => id).filter((id) => ticked.value.has(id));
  const tick = (id: string, on: boolean): void => {
    ticked.value = new Set([...ticked.value].filter((other) => other !== id).concat(on ? [id] : []));
  };
  const deleteSelected = (): void => {
    ticked.value = new Set();
    deleteQuestions(selected);
  };
  return (
    <>
      {found.length > 0 && (
        <div class="selection">
          <Tick
            checked={selected.length === found.length}
            onChange={(on) => (ticked.value = new Set(on ? found.map(({ id }) => id) : []))}
          >
            <span>{t("selectAll", { questions: found.length })}</span>
          </Tick>
          {selected.length > 0 && (
            <Confirm
              class="primary"
              label={t("deleteSelected", { questions: selected.length })}
              question={t("deleteSelectedAsk")}
              onYes={deleteSelected}
            />
          )}
        </div>
      )}
      <ul class="entries">
        {found.slice(0, shown).map((entry) => (
          <Row
            key={entry.id}
            entry={entry}
            language={language}
            ticked={ticked.value.has(entry.id)}
            onTick={(on) => tick(entry.id, on)}
            onEdit={() => onEdit(entry)}
          />
        ))}
      </ul>
    </>
  );
}

interface RowProps extends Pick<Props, "language"> {
  entry: Entry;
  ticked: boolean;
  onTick(on: boolean): void;
  onEdit(): void;
}

function Row({ entry, language, ticked, onTick, onEdit }: RowProps): VNode {
  const { text, lang } = localised(language ? { [language]: entry.text[language] } : entry.text);
  const languages = LANGUAGES.filter((code) => code in entry.text);
  return (
    <li>
      <Tick checked={ticked} onChange={onTick}>
        <span class="wording">
          <span lang={lang}>{text}</span>
          <small class="soft">
            {categoryName(entry.category)} · {languages.join(" ")} ·{" "}
            {t(entry.family ? "forChildren" : "notForChildren")}
          </small>
        </span>
      </Tick>
      <button type="button" onClick={onEdit}>
        {t("edit")}
      </button>
      <Confirm
        label={t("delete")}
        question={t("deleteAsk", { question: text })}
        onYes={() => deleteQuestions([entry.id])}
      />
    </li>
  );
}
