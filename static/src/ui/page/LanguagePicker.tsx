import type { VNode } from "preact";
import type { Language } from "../../api/types.ts";
import { chooseLanguage, LANGUAGES, language } from "../../text/language.ts";
import { t } from "../../text/site.ts";

export function LanguagePicker(): VNode {
  return (
    <select
      tabIndex={0}
      translate={false}
      aria-label={t("language")}
      value={language.value}
      onChange={(event) => chooseLanguage(event.currentTarget.value as Language)}
    >
      {Object.entries(LANGUAGES).map(([code, name]) => (
        <option key={code} value={code} lang={code}>
          {name}
        </option>
      ))}
    </select>
  );
}
