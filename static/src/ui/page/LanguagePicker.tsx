import type { VNode } from "preact";
import { LANGUAGES } from "../../api/constants.ts";
import type { Language } from "../../api/types.ts";
import { chooseLanguage, language, nameOf } from "../../text/language.ts";
import { t } from "../../text/site.ts";

export function LanguagePicker({ onPick = chooseLanguage }: { onPick?(chosen: Language): unknown }): VNode {
  return (
    <select
      tabIndex={0}
      translate={false}
      aria-label={t("language")}
      value={language.value}
      onChange={(event) => onPick(event.currentTarget.value as Language)}
    >
      {LANGUAGES.map((code) => (
        <option key={code} value={code} lang={code}>
          {nameOf(code)}
        </option>
      ))}
    </select>
  );
}
