import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { inBrowser } from "../../../browser/saved.ts";
import type { OwnListField } from "../../../room/settings/own-list.ts";
import { ListRead, OwnList } from "../../../ui/forms/OwnList.tsx";
import { t } from "../text.ts";
import type { PairsRead, Types } from "../types.ts";

/** The game may be dealt or ended in another tab, or while this page waits in the history. */
function usePairsInPlay(): boolean {
  const [, redraw] = useState<Event | undefined>(undefined);
  useEffect(() => {
    const events = ["storage", "pageshow"];
    for (const event of events) addEventListener(event, redraw);
    return () => {
      for (const event of events) removeEventListener(event, redraw);
    };
  }, []);
  return !!inBrowser.read().pairsInPlay;
}

/** The field for a table's own pairs, and what is read from it. */
export function OwnPairs({ list: { text, type, found } }: { list: OwnListField<Types, PairsRead> }): VNode {
  if (usePairsInPlay())
    return (
      <p class="soft">
        {t("pairsInPlay")} <a href="phone/">{t("openThatGame")}</a>
      </p>
    );
  return (
    <>
      <OwnList hint={t("ownPairsHint")} list={text} onChange={type} />
      {found && (
        <ListRead
          count={t("pairsRead", { count: found.pairs.length })}
          {...found}
          noEntry={(line) => t("skipped_heading", line)}
        >
          {found.pairs.map((pair) => (
            <li key={pair.join()} translate={false}>
              <bdi>{pair[0]}</bdi>
              <bdi>{pair[1]}</bdi>
            </li>
          ))}
        </ListRead>
      )}
    </>
  );
}
