import { useSignal } from "@preact/signals";
import type { ComponentChildren, VNode } from "preact";
import { useMemo } from "preact/hooks";
import type { Skipped } from "../../api/types.ts";
import { isolated } from "../../text/format.ts";
import { Tick } from "../../ui/forms/Section.tsx";
import type { OwnList } from "./own-list.ts";
import { isPlayed, type Reading, toggled, useRows, withoutOtherColumns } from "./rows.ts";
import { t } from "./text.ts";

/** How many rows are shown at first: few enough that a small phone shows entries, and that Save is a few tabs away. */
const FIRST = { skipped: 2, entries: 5 };

interface Props {
  list: OwnList;
  reading: Reading;
  /** One for each of the reading's `ids`. */
  entries: ComponentChildren[];
  /** How many entries were read, in words. */
  count: string;
  /** Says that a line is no entry. */
  noEntry(line: { row: number; text: string }): string;
  /** The choice of columns. */
  children: ComponentChildren;
}

/** What the rules have made of a list. A row's tick says that it is played. */
export function Preview({ list, reading: whole, entries, count, noEntry, children }: Props): VNode {
  const { chosen, change, problem } = list;
  const showsAll = useSignal(false);
  const reading = useMemo(() => withoutOtherColumns(whole), [whole]);
  const rows = useRows(reading, entries, chosen);
  const first = [
    ...rows.filter(({ leads }) => leads).slice(0, FIRST.skipped),
    ...rows.filter(({ leads }) => !leads).slice(0, FIRST.entries),
  ];
  const reason = ({ row, text, why }: Skipped): string => {
    const line = { row, text: isolated(text) };
    return why === "heading" ? noEntry(line) : t(`skipped_${why}`, line);
  };
  return (
    <div class="preview">
      <div class="count">
        <p role="status">
          {!problem && (
            <>
              <b>{count}</b>{" "}
              {reading.skipped_count > 0 && <small>{t("linesSkipped", { count: reading.skipped_count })}</small>}
            </>
          )}
        </p>
        {first.length < rows.length && (
          <button type="button" class="small plain" onClick={() => (showsAll.value = !showsAll.value)}>
            {t(showsAll.value ? "showFewer" : "showAll")}
          </button>
        )}
      </div>
      {children}
      <ul class={showsAll.value ? "read all" : "read"} aria-label={count}>
        {(showsAll.value ? rows : first).map((row) => {
          const words = row.entry ?? (row.skipped && <span class="passed-over">{reason(row.skipped)}</span>);
          const isIn = isPlayed(row, chosen);
          return (
            <li key={row.key} class={row.entry && !isIn ? "struck" : undefined}>
              {row.id === undefined ? (
                words
              ) : (
                <Tick checked={isIn} onChange={() => change(toggled(row, chosen))}>
                  {words}
                </Tick>
              )}
            </li>
          );
        })}
      </ul>
    </div>
  );
}
