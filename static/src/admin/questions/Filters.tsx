import type { VNode } from "preact";
import type { Category, Entry, Language } from "../../api/types.ts";
import { t as site } from "../../text/site.ts";
import { t } from "../frame/text.ts";
import { isOwn } from "./list.ts";
import { CategoryOptions, LanguageOptions } from "./Options.tsx";

const KINDS = {
  own: isOwn,
  builtIn: (entry: Entry): boolean => !isOwn(entry),
  forChildren: (entry: Entry): boolean => entry.family,
  notForChildren: (entry: Entry): boolean => !entry.family,
};
type Kind = keyof typeof KINDS;

export interface Filter {
  search?: string;
  category?: Category | "";
  language?: Language | "";
  kind?: Kind | "";
}

const plain = (text: string): string => text.normalize("NFKD").replace(/\p{M}/gu, "").replace(/’/g, "'").toLowerCase();

export const passes = (entry: Entry, { search, category, language, kind }: Filter): boolean =>
  (!category || entry.category === category) &&
  (!language || language in entry.text) &&
  (!kind || KINDS[kind](entry)) &&
  (!search || plain(Object.values(entry.text).join("\n")).includes(plain(search.trim())));

export function Filters({ onChange }: { onChange(change: Filter): void }): VNode {
  const narrow = (field: keyof Filter) => (event: { currentTarget: { value: string } }) =>
    onChange({ [field]: event.currentTarget.value });
  return (
    <search class="row filters">
      <input type="search" aria-label={t("search")} placeholder={t("search")} onInput={narrow("search")} />
      <select aria-label={t("category")} onChange={narrow("category")}>
        <option value="">{t("allCategories")}</option>
        <CategoryOptions />
      </select>
      <select aria-label={site("language")} onChange={narrow("language")}>
        <option value="">{t("allLanguages")}</option>
        <LanguageOptions />
      </select>
      <select aria-label={t("kind")} onChange={narrow("kind")}>
        <option value="">{t("allKinds")}</option>
        {(Object.keys(KINDS) as Kind[]).map((kind) => (
          <option key={kind} value={kind}>
            {t(kind)}
          </option>
        ))}
      </select>
    </search>
  );
}
