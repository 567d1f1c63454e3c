import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { Entry } from "../../api/types.ts";
import { CATEGORIES, categoryName } from "../../pictures/categories.ts";
import { t as site } from "../../text/site.ts";
import { Heading } from "../../ui/page/Heading.tsx";
import { tellFailure } from "../frame/api.ts";
import { useFetched } from "../frame/fetched.ts";
import { clearStaleNews } from "../frame/news.tsx";
import { t } from "../frame/text.ts";
import { QuestionDialog } from "./Editor.tsx";
import { Entries } from "./Entries.tsx";
import { exportQuestions } from "./export.ts";
import { type Filter, Filters, passes } from "./Filters.tsx";
import { ImportDialog } from "./Import.tsx";
import { allQuestions, changes } from "./list.ts";
import { dropDraftIfStored } from "./typed.ts";
import "./questions.css";

const PAGE = 50;

export function Questions(): VNode {
  const { data: all, reload } = useFetched(allQuestions, String(changes.value));
  const filter = useSignal<Filter>({});
  const shown = useSignal(PAGE);
  const open = useSignal<Entry | "new" | "import" | undefined>(undefined);
  useLayoutEffect(() => dropDraftIfStored(all ?? []), [all]);
  const show = (dialog: typeof open.value): void => {
    clearStaleNews();
    open.value = dialog;
  };
  const close = (): void => {
    open.value = undefined;
  };
  const narrow = (change: Filter): void => {
    filter.value = { ...filter.value, ...change };
    shown.value = PAGE;
  };
  const download = (): void => {
    clearStaleNews();
    exportQuestions().catch(tellFailure);
  };

  const found = (all ?? []).filter((entry) => passes(entry, filter.value));
  const empty = all ? CATEGORIES.filter((id) => !all.some((entry) => entry.category === id)) : [];
  const edited = typeof open.value === "object" ? open.value : undefined;

  return (
    <>
      <div class="toolbar">
        <Heading>{t("questions")}</Heading>
        <button type="button" class="primary" onClick={() => show("new")}>
          {t("add")}
        </button>
        <button type="button" onClick={() => show("import")}>
          {t("import")}
        </button>
        <button type="button" onClick={download}>
          {t("export")}
        </button>
      </div>
      <Filters onChange={narrow} />
      {empty.map((id) => (
        <p key={id} class="error">
          {t("leftOut", { category: categoryName(id) })}
        </p>
      ))}
      <p class="soft" role="status">
        {all ? t("found", { count: found.length }) : site("loading")}
      </p>
      <Entries found={found} shown={shown.value} language={filter.value.language} onEdit={show} />
      {found.length > shown.value && (
        <button type="button" onClick={() => (shown.value += 4 * PAGE)}>
          {t("more")}
        </button>
      )}
      {open.value === "import" && <ImportDialog onClose={close} />}
      {open.value && open.value !== "import" && (
        <QuestionDialog
          entry={edited && (all?.find(({ id }) => id === edited.id) ?? edited)}
          category={filter.value.category}
          onOutdated={reload}
          onAdded={(entry) => (open.value = entry)}
          onClose={close}
        />
      )}
    </>
  );
}
