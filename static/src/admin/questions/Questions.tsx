import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { failedWith } from "../../api/request.ts";
import type { Entry, Language, Listing } from "../../api/types.ts";
import { t as scio } from "../../games/scio/rules-text.ts";
import { CATEGORIES } from "../../games/scio/SettingsFields.tsx";
import { LANGUAGES, localised } from "../../text/language.ts";
import { t as site } from "../../text/site.ts";
import { Confirm } from "../../ui/Confirm.tsx";
import { Heading } from "../../ui/Heading.tsx";
import { admin } from "../frame/api.ts";
import { useFetched } from "../frame/fetched.ts";
import { clearNews, news } from "../frame/news.tsx";
import { t } from "../frame/text.ts";
import { CategoryOptions, LanguageOptions, QuestionDialog } from "./Editor.tsx";
import { exportQuestions } from "./export.ts";
import { ImportDialog } from "./Import.tsx";

const PAGE = 50;

async function allQuestions(): Promise<Entry[]> {
  const all: Entry[] = [];
  for (let part = 1, parts = 1; part <= parts; part++) {
    const listing = await admin<Listing>(`questions?part=${part}`);
    all.push(...listing.questions);
    parts = listing.parts;
  }
  return all;
}

const plain = (text: string): string => text.normalize("NFKD").replace(/\p{M}/gu, "").replace(/’/g, "'").toLowerCase();

export function Questions(): VNode {
  const { data: all, reload } = useFetched(allQuestions);
  const filter = useSignal({ search: "", category: "", language: "", shown: PAGE });
  const open = useSignal<Entry | "new" | "import" | undefined>(undefined);
  const show = (dialog: typeof open.value): void => {
    clearNews();
    open.value = dialog;
  };
  const close = (): void => show(undefined);
  const done = (text: string): void => {
    close();
    news.value = { text };
    reload();
  };
  const remove = (id: string): Promise<void> =>
    reload(async () => {
      // If the reply is lost, the retry finds the question gone.
      await admin(`questions/${id}`, { method: "DELETE" }).catch((error) => {
        if (!failedWith(error, "not_found")) throw error;
      });
      news.value = { text: t("deleted") };
    });
  const narrow = (field: string) => (event: { currentTarget: { value: string } }) => {
    filter.value = { ...filter.value, [field]: event.currentTarget.value, shown: PAGE };
  };

  const { search, category, language, shown } = filter.value;
  const found = (all ?? []).filter(
    (entry) =>
      (!category || entry.category === category) &&
      (!language || language in entry.text) &&
      (!search || plain(Object.values(entry.text).join("\n")).includes(plain(search.trim()))),
  );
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
        <button type="button" onClick={() => reload(exportQuestions)}>
          {t("export")}
        </button>
      </div>
      <search class="row">
        <input type="search" aria-label={t("search")} placeholder={t("search")} onInput={narrow("search")} />
        <select aria-label={t("category")} onChange={narrow("category")}>
          <option value="">{t("allCategories")}</option>
          <CategoryOptions />
        </select>
        <select aria-label={site("language")} onChange={narrow("language")}>
          <option value="">{t("allLanguages")}</option>
          <LanguageOptions />
        </select>
      </search>
      {empty.map((id) => (
        <p key={id} class="error">
          {t("leftOut", { category: scio(id) })}
        </p>
      ))}
      <p class="soft" role="status">
        {all ? t("found", { count: found.length }) : site("loading")}
      </p>
      <ul class="entries">
        {found.slice(0, shown).map((entry) => (
          <Row
            key={entry.id}
            entry={entry}
            language={language as Language | ""}
            onEdit={() => show(entry)}
            onDelete={() => remove(entry.id)}
          />
        ))}
      </ul>
      {found.length > shown && (
        <button type="button" onClick={() => (filter.value = { ...filter.value, shown: shown + 4 * PAGE })}>
          {t("more")}
        </button>
      )}
      {open.value === "import" && <ImportDialog onDone={done} onClose={close} />}
      {open.value && open.value !== "import" && (
        <QuestionDialog
          entry={edited && (all?.find(({ id }) => id === edited.id) ?? edited)}
          onOutdated={reload}
          category={category}
          onDone={done}
          onClose={close}
        />
      )}
    </>
  );
}

function Row(props: { entry: Entry; language: Language | ""; onEdit(): void; onDelete(): void }): VNode {
  const { entry, language } = props;
  const { text, lang } = localised(language ? { [language]: entry.text[language] } : entry.text);
  const languages = Object.keys(LANGUAGES).filter((code) => code in entry.text);
  return (
    <li>
      <p>
        <span lang={lang}>{text}</span>
        <small class="soft">
          {scio(entry.category)} · {languages.join(" ")}
        </small>
      </p>
      <button type="button" onClick={props.onEdit}>
        {t("edit")}
      </button>
      <Confirm label={t("delete")} question={t("deleteAsk", { question: text })} onYes={props.onDelete} />
    </li>
  );
}
