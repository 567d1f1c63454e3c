import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import type { Category, Gallery } from "../../api/types.ts";
import { draft } from "../../browser/drafts.ts";
import { t as site } from "../../text/site.ts";
import { Form } from "../../ui/forms/Form.tsx";
import { admin, explain } from "../frame/api.ts";
import { clearNews, news } from "../frame/news.tsx";
import { useOutlasting } from "../frame/outlasting.ts";
import { t } from "../frame/text.ts";

type Field = "searches" | "topics";

interface Props {
  category: Category;
  stored: Gallery;
  onSaved(): Promise<void>;
}

/** A category's search terms and topics. What is typed is kept until it is saved or discarded. */
export function Sources({ category, stored, onSaved }: Props): VNode {
  const typed = draft<Partial<Record<Field, string>>>(`sources ${category}`);
  const startsOpen = useRef(typed.value !== undefined).current;
  const outlasting = useOutlasting();
  const shown = (field: Field): string => typed.value?.[field] ?? stored[field].join("\n");
  const save = async (signal: AbortSignal): Promise<void> => {
    const sent = JSON.stringify(typed.value);
    // A search term may have a comma in it, and a topic never has.
    const body = { searches: shown("searches").split("\n"), topics: shown("topics").split(/[\n,;]/) };
    clearNews();
    await admin(`pictures/${category}`, { method: "PUT", body, signal });
    await onSaved();
    if (JSON.stringify(typed.value) === sent) typed.value = undefined;
    news.value = { text: t("saved") };
  };
  return (
    <details class="card" open={startsOpen}>
      <summary>{t("sources")}</summary>
      <Form action={site("save")} explain={explain} onSubmit={() => outlasting(save)}>
        <p class="soft">{t("sourcesHint")}</p>
        <div class="row">
          {(["searches", "topics"] as const).map((field) => (
            <label key={field}>
              {t(field)}
              <textarea
                rows={8}
                value={shown(field)}
                onInput={({ currentTarget }) => (typed.value = { ...typed.value, [field]: currentTarget.value })}
              />
            </label>
          ))}
        </div>
        {typed.value && (
          <button type="button" class="plain" onClick={() => (typed.value = undefined)}>
            {t("discard")}
          </button>
        )}
      </Form>
    </details>
  );
}
