import type { VNode } from "preact";
import type { Entry, ImportReport, Language } from "../../api/types.ts";
import { categoryName } from "../../pictures/categories.ts";
import { OptionGroup } from "../../ui/forms/OptionGroup.tsx";
import { t } from "../frame/text.ts";
import { type Decision, type Decisions, decisionOn, optionsFor, type SimilarRow, similarRows } from "./decisions.ts";

export interface NearDuplicatesProps {
  report: ImportReport;
  decisions: Decisions;
  onDecide(decisions: Decisions): void;
}

/** The rows that are nearly a question of the site's, each beside that question, for the owner to decide. */
export function NearDuplicates({ report, decisions, onDecide }: NearDuplicatesProps): VNode {
  const rows = similarRows(report);
  const decide = (these: SimilarRow[], decision: Decision): void => {
    const next = { ...decisions };
    for (const { row } of these) next[row] = decision;
    onDecide(next);
  };
  const choices = (legend: string, these: SimilarRow[]): VNode => {
    const options = optionsFor(these.find(({ outcome }) => outcome !== "added") ?? (these[0] as SimilarRow));
    return (
      <OptionGroup
        legend={legend}
        options={options}
        label={(decision) => t(`decide_${decision}`)}
        chosen={options.find((option) => these.every((row) => decisionOn(row, decisions) === option))}
        onPick={(decision) => decide(these, decision)}
      />
    );
  };
  return (
    <div class="stack near-duplicates">
      <h3>{t("similar", { rows: report.similar })}</h3>
      {report.similar > rows.length && <p class="error">{t("similarUnlisted", { listed: rows.length })}</p>}
      {rows.length > 1 && choices(t("allListed"), rows)}
      <ol>
        {rows.map((row) => (
          <li key={row.row} class="stack">
            <div class="row">
              <Side title={t("onSite")} text={row.similar.text} of={row} />
              <Side title={t("inFile")} text={row.text} of={row} />
            </div>
            {choices(`${t("rowNumber", { row: row.row })} · ${categoryName(row.category)}`, [row])}
          </li>
        ))}
      </ol>
    </div>
  );
}

/** Only the languages that the row has, since it leaves the others as they are. */
function Side({ title, text, of: row }: { title: string; text: Entry["text"]; of: SimilarRow }): VNode {
  return (
    <div>
      <small class="soft">{title}</small>
      {(Object.keys(row.text) as Language[]).map((code) => (
        <p key={code} lang={code}>
          <small class="soft">{code} </small>
          {text[code] ?? "–"}
        </p>
      ))}
    </div>
  );
}
