import type { VNode } from "preact";
import type { View } from "../../../api/room.ts";
import { t } from "../text.ts";
import type { Types } from "../types.ts";
import "../../../room/lobby/rules.css";

export function Rules({ view }: { view?: View<Types> }): VNode {
  return (
    <div class="stack">
      <ol class="rules">
        {(["rule1", "rule2", "rule3", "rule4"] as const).map((rule) => (
          <li key={rule}>{t(rule)}</li>
        ))}
      </ol>
      <p class="soft scorings">
        <b>{t("closeness")}:</b> {t("closenessHint")} <b>{t("classic")}:</b> {t("classicHint")}{" "}
        {view?.settings.total_rounds && t("candidateScores")}
      </p>
    </div>
  );
}
