import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import type { Category, Overview, Problem } from "../../api/types.ts";
import { draft } from "../../browser/drafts.ts";
import { t as scio } from "../../games/scio/rules-text.ts";
import { CATEGORIES } from "../../games/scio/SettingsFields.tsx";
import { language } from "../../text/language.ts";
import { Choices } from "../../ui/Choices.tsx";
import { Heading } from "../../ui/Heading.tsx";
import { admin } from "../frame/api.ts";
import { useFetched } from "../frame/fetched.ts";
import { t } from "../frame/text.ts";
import { Album } from "./Album.tsx";
import { Bans } from "./Bans.tsx";

export function Photos(): VNode {
  const { data: overview, reload } = useFetched(() => admin<Overview>("pictures"));
  const chosen = draft<Category>("admin album");
  const category = chosen.value ?? "nature";
  const bansChanged = useSignal(0);
  const changed = (): void => {
    bansChanged.value++;
    reload();
  };
  const changes = `${bansChanged.value} ${overview?.refresh.last?.at}`;
  useEffect(() => {
    const timer = overview?.refresh.running ? setTimeout(() => reload(), 2000) : undefined;
    return () => clearTimeout(timer);
  }, [overview]);

  return (
    <>
      <Heading>{t("photos")}</Heading>
      {overview && (
        <>
          <Refresh overview={overview} onRefresh={() => reload(() => admin("refresh", { body: {} }))} />
          <Bans changes={changes} onChange={changed} />
          <Choices
            legend={t("category")}
            options={CATEGORIES}
            label={(id) => `${scio(id)} · ${overview.categories[id]?.unsplash}`}
            chosen={category}
            onPick={(id) => (chosen.value = id)}
          />
          <p class="soft">{t(overview.categories[category]?.in_use ? "usesPhotos" : "usesDeck")}</p>
          <Album key={category} category={category} changes={changes} onChange={changed} />
        </>
      )}
    </>
  );
}

function Refresh({ overview, onRefresh }: { overview: Overview; onRefresh(): void }): VNode {
  const { running, progress, last, requests_left: left } = overview.refresh;
  const when = new Date(last?.at ?? 0).toLocaleString(language.value, { dateStyle: "medium", timeStyle: "short" });
  const problems = new Set([...(overview.has_key ? [] : [t("no_key")]), ...(last?.problems.map(inWords) ?? [])]);
  return (
    <section class="card stack">
      <h2>{t("refreshTitle")}</h2>
      <div class="stack" role="status">
        <p>{last ? t(last.ok ? "lastGood" : "lastBad", { when, added: last.added }) : t("never")}</p>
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

function inWords({ trouble, category, source }: Problem): string {
  if (trouble === "no_answer" && !category) return t("noAnswer");
  return t(trouble, { category: category ? scio(category) : "", source: Object.values(source ?? {}).join() });
}
