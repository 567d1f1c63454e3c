import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import type { Category, Overview } from "../../api/types.ts";
import { draft } from "../../browser/drafts.ts";
import { CATEGORIES, categoryName } from "../../pictures/categories.ts";
import { OptionGroup } from "../../ui/forms/OptionGroup.tsx";
import { Heading } from "../../ui/page/Heading.tsx";
import { admin } from "../frame/api.ts";
import { useFetched } from "../frame/fetched.ts";
import { t } from "../frame/text.ts";
import { Album } from "./Album.tsx";
import { Bans } from "./Bans.tsx";
import { Refresh } from "./Refresh.tsx";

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
          <OptionGroup
            legend={t("category")}
            options={CATEGORIES}
            label={(id) => `${categoryName(id)} · ${overview.categories[id]?.unsplash}`}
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
