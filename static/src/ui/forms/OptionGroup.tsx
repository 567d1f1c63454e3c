import type { VNode } from "preact";
import { useId } from "preact/hooks";
import { Icon } from "../Icon.tsx";
import "./option-group.css";

interface Props<T> {
  legend: string;
  hint?: string;
  columns?: number;
  options: readonly T[];
  label(option: T): string;
  /** A second, smaller line. */
  detail?(option: T): string;
  /** One option makes radio buttons, and a list of them checkboxes. */
  chosen: T | T[] | undefined;
  onPick(option: T): void;
}

export function OptionGroup<T extends string | number>(props: Props<T>): VNode {
  const { legend, hint, columns = 2, options, label, detail, chosen, onPick } = props;
  const name = useId();
  const several = Array.isArray(chosen);
  return (
    <fieldset class="option-group" style={{ "--columns": columns }}>
      <legend>{legend}</legend>
      <div>
        {options.map((option) => (
          <label key={option}>
            <input
              type={several ? "checkbox" : "radio"}
              name={name}
              checked={several ? chosen.includes(option) : chosen === option}
              onChange={() => onPick(option)}
            />
            <span class={detail && "detailed"}>
              {several && <Icon name="tick" />}
              {label(option)}
              {detail && <small> {detail(option)}</small>}
            </span>
          </label>
        ))}
      </div>
      {hint && <p class="soft">{hint}</p>}
    </fieldset>
  );
}
