import type { VNode } from "preact";
import { LANGUAGES } from "../../api/constants.ts";
import { CATEGORIES, categoryName } from "../../pictures/categories.ts";
import { nameOf } from "../../text/language.ts";

export const CategoryOptions = (): VNode[] =>
  CATEGORIES.map((id) => (
    <option key={id} value={id}>
      {categoryName(id)}
    </option>
  ));

export const LanguageOptions = (): VNode[] =>
  LANGUAGES.map((code) => (
    <option key={code} value={code} lang={code}>
      {nameOf(code)}
    </option>
  ));
