import type { VNode } from "preact";
import type { ImportedRow, Language } from "../../api/types.ts";
import { categoryName } from "../../pictures/categories.ts";
import { t } from "../frame/text.ts";
import { decided } from "./decisions.ts";
import { NearDuplicates, type NearDuplicatesProps } from "./NearDuplicates.tsx";

/** What a file would add, change and skip. */
export function ImportPreview(props: NearDuplicatesProps): VNode {
  const report = decided(props.report, props.decisions);
  return (
    <section class="stack import-preview" aria-label={t("preview")}>
      {report.other_columns.length > 0 && (
        <p class="soft">{t("otherColumns", { columns: report.other_columns.join(", ") })}</p>
      )}
      {report.similar > 0 && <NearDuplicates {...props} />}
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
            {report[outcome] > rows.length && (
              <small class="soft">{t("unlisted", { rows: report[outcome] - rows.length })}</small>
            )}
          </details>
        );
      })}
      {report.deleted > 0 && <p>{t("comeBack", { questions: report.deleted })}</p>}
      {report.absent > 0 && <p>{t("absent", { questions: report.absent })}</p>}
    </section>
  );
}

const mark = (family: boolean): string => t(family ? "forChildren" : "notForChildren");

function Row(props: ImportedRow): VNode {
  const { row, outcome, category, category_before, family, family_before, text, before, was_deleted } = props;
  const languages = Object.keys(text) as Language[];
  const changed = languages.filter((code) => text[code] !== before?.[code]);
  return (
    <li>
      <small class="soft">
        {t("rowNumber", { row })} · {category_before && <del>{categoryName(category_before)}</del>}{" "}
        {categoryName(category)}
        {outcome === "added" && ` · ${mark(family ?? false)}`}
        {family_before !== null && (
          <>
            {" · "}
            <del>{mark(family_before)}</del> {mark(!family_before)}
          </>
        )}
        {was_deleted && <b> · {t("wasDeleted")}</b>}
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
