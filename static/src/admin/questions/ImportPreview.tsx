import type { VNode } from "preact";
import type { ImportedRow, ImportReport, Language } from "../../api/types.ts";
import { t as scio } from "../../games/scio/rules-text.ts";
import { t } from "../frame/text.ts";

/** What a file would add, change and skip. */
export function ImportPreview(report: ImportReport): VNode {
  return (
    <section class="stack import-preview" aria-label={t("preview")}>
      <b role="status">{t("nothingYet")}</b>
      {report.other_columns.length > 0 && (
        <p class="soft">{t("otherColumns", { columns: report.other_columns.join(", ") })}</p>
      )}
      {(["added", "changed", "skipped"] as const).map((outcome) => {
        const rows = report.rows.filter((row) => row.outcome === outcome);
        return (
          <details key={outcome} open={outcome !== "skipped" && rows.length > 0}>
            <summary>{t(`will_${outcome}`, { rows: report[outcome] })}</summary>
            {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, and must do so by keyboard */}
            <ul tabIndex={0}>
              {rows.map((row) => (
                <Row key={row.row} {...row} />
              ))}
            </ul>
            {report[outcome] > rows.length && <small class="soft">+{report[outcome] - rows.length}</small>}
          </details>
        );
      })}
    </section>
  );
}

function Row({ row, category, text, before }: ImportedRow): VNode {
  const languages = Object.keys(text) as Language[];
  const changed = languages.filter((code) => text[code] !== before?.[code]);
  return (
    <li>
      <small class="soft">
        {t("rowNumber", { row })} · {scio(category)}
      </small>
      {(changed.length > 0 ? changed : languages.slice(0, 1)).map((code) => (
        <p key={code} lang={code}>
          <small class="soft">{code} </small>
          {changed.includes(code) && before?.[code] && <del>{before[code]}</del>} {text[code]}
        </p>
      ))}
    </li>
  );
}
