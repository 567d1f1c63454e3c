import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { inBrowser } from "../../../browser/saved.ts";
import type { SettingsProps } from "../../../room/game.ts";
import { Columns } from "../../../room/lists/Columns.tsx";
import { ListField } from "../../../room/lists/ListField.tsx";
import type { OwnList } from "../../../room/lists/own-list.ts";
import { Preview } from "../../../room/lists/Preview.tsx";
import { explainList, Remedy } from "../../../room/lists/refusals.tsx";
import { t } from "../../../room/lists/text.ts";
import { breakable } from "../../../text/format.ts";
import type { Explain } from "../../../text/site.ts";
import { Section } from "../../../ui/forms/Section.tsx";
import { t as halfword } from "../text.ts";
import type { PairsRead } from "../types.ts";
import { explain as explainRules } from "./describe.ts";

const LIMIT = { count: 500, cause: "too_many_pairs" };
const BAD_LINES = ["word_length", "same_words", "too_many_pairs"] as const;

/** All refusals of the settings, those of the own pairs among them. */
export const explain: Explain = (fault) => {
  const { cause, row } = fault;
  const bad = cause === "syntax" ? "pair_syntax" : (BAD_LINES.find((other) => other === cause) ?? "not_two_words");
  return explainList(fault) ?? (row ? t(`line_${bad}`, { row }) : explainRules(fault));
};

/** There are always two: the one that is tapped, and the one that was tapped before it. */
const pickTwo = (taken: number[], tapped: number): number[] =>
  [...taken.filter((column) => column !== tapped), tapped].slice(-2);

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

interface Props extends Pick<SettingsProps, "readFile"> {
  list: OwnList<PairsRead>;
  isHidden?: boolean;
}

/** The field for a table's own pairs, and what is read from it. */
export function OwnPairs({ list, readFile, isHidden }: Props): VNode {
  const areInPlay = usePairsInPlay();
  return (
    <Section title={halfword("ownPairs")} problem={list.problem} remedy={<Remedy list={list} limit={LIMIT} />}>
      {isHidden ? (
        <p class="soft">{t("pairsHidden")}</p>
      ) : areInPlay ? (
        <p class="soft">
          {t("pairsInPlay")} <a href="phone/">{t("openThatGame")}</a>
        </p>
      ) : (
        <ListField hint={t("ownPairsHint")} list={list} readFile={readFile} onChange={list.change}>
          {list.found && <Read list={list} reading={list.found} />}
        </ListField>
      )}
    </Section>
  );
}

function Read({ list, reading }: { list: OwnList; reading: PairsRead }): VNode {
  const entries = reading.pairs.map(([one, other]) => (
    <span key={one} class="cells" translate={false}>
      <bdi>{breakable(one)}</bdi> <bdi>{breakable(other)}</bdi>
    </span>
  ));
  return (
    <Preview
      list={list}
      reading={reading}
      entries={entries}
      count={t("pairsRead", { count: entries.length })}
      noEntry={(line) => t("noPair", line)}
    >
      <Columns list={list} columns={reading.columns} legend={t("pairColumns")} pick={pickTwo} />
    </Preview>
  );
}
