import type { VNode } from "preact";
import { serverNow } from "../../api/server.ts";
import type { Overview, Problem } from "../../api/types.ts";
import { categoryName } from "../../pictures/categories.ts";
import { language } from "../../text/language.ts";
import { t } from "../frame/text.ts";

const HOUR_MS = 60 * 60_000;

export function Refresh({ overview, onRefresh }: { overview: Overview; onRefresh(): void }): VNode {
  const { running, progress, last, requests_left: left } = overview.refresh;
  const when = new Date(last?.at ?? 0).toLocaleString(language.value, { dateStyle: "medium", timeStyle: "short" });
  const problems = new Set(last?.problems.map((problem) => inWords(problem, overview)));
  if (!overview.has_key) problems.add(t("no_key"));
  return (
    <section class="card stack">
      <h2>{t("refreshTitle")}</h2>
      <div class="stack" role="status">
        <p>{last ? t(last.ok ? "lastGood" : "lastBad", { when, added: last.added }) : t("never")}</p>
        {last && last.retired > 0 && <p>{t("retired", { photos: last.retired })}</p>}
        {last && !last.ok && last.retired === 0 && <p>{t("noneLost")}</p>}
        {[...problems].map((problem) => (
          <p key={problem} class="error">
            {problem}
          </p>
        ))}
      </div>
      {left !== null && <p class="soft">{t("requestsLeft", { left })}</p>}
      {running && <progress value={progress} aria-label={t("refreshing")} />}
      <button type="button" class="primary" aria-disabled={running} onClick={onRefresh}>
        {t(running ? "refreshing" : "refresh")}
      </button>
    </section>
  );
}

/** The last refresh's trouble, with advice that holds now. */
function inWords({ trouble, category, source }: Problem, { has_key, refresh }: Overview): string {
  if (trouble === "no_key" && has_key) return t("keySince");
  if (trouble === "wrong_key" && !has_key) return t("no_key");
  if (trouble === "rate_limit" && serverNow() - (refresh.last?.at ?? 0) > HOUR_MS) return t("limitOver");
  if (trouble === "no_answer" && !category) return t("noAnswer");
  return t(trouble, { category: category ? categoryName(category) : "", source: Object.values(source ?? {}).join() });
}
