import type { VNode } from "preact";
import type { Column } from "../../api/types.ts";
import { isolated } from "../../text/format.ts";
import { Tick } from "../../ui/forms/Section.tsx";
import type { OwnList } from "./own-list.ts";
import { t } from "./text.ts";

interface Props {
  list: OwnList;
  columns: Column[];
  legend: string;
  /** Which columns are taken after a tap on one. */
  pick(taken: number[], tapped: number): number[];
}

/** Names the columns that were taken from a list with more than it needs, and unfolds to choose others. */
export function Columns({ list: { chosen, change }, columns, legend, pick }: Props): VNode | null {
  const offered = columns
    .map((column, index) => ({ ...column, index, name: column.name || t("column", { number: index + 1 }) }))
    .filter(({ example }) => example);
  if (offered.length === 0) return null;
  const taken = chosen.columns ?? offered.filter((column) => column.taken).map(({ index }) => index);
  const names = offered.filter(({ index }) => taken.includes(index)).map(({ name }) => isolated(name));
  return (
    <details class="columns">
      <summary tabIndex={0}>{t("columns", { names: names.join(", ") })}</summary>
      <fieldset>
        <legend>{legend}</legend>
        {offered.map(({ index, name, example }) => (
          <Tick
            key={index}
            checked={taken.includes(index)}
            onChange={() => change({ ...chosen, columns: pick(taken, index) })}
          >
            <span translate={false}>
              <bdi>{name}</bdi> <small dir="auto">{example}</small>
            </span>
          </Tick>
        ))}
      </fieldset>
    </details>
  );
}
