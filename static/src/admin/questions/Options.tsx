import type { VNode } from "preact";
import { t as scio } from "../../games/scio/rules-text.ts";
import { CATEGORIES } from "../../games/scio/settings/SettingsFields.tsx";
import { LANGUAGES } from "../../text/language.ts";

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
