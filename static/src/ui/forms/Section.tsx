import type { ComponentChildren, VNode } from "preact";
import "./section.css";

interface Props {
  title: string;
  problem?: string;
  /** A button that mends the problem. */
  remedy?: ComponentChildren;
  children: ComponentChildren;
}

/** A part of a form that folds away, with what is wrong in it. That stays in view while it is scrolled. */
export function Section(props: Props): VNode {
  return (
    <div class="section">
      <details>
        <summary tabIndex={0}>{props.title}</summary>
        <div class="stack">{props.children}</div>
      </details>
      <div class="problem" role="status">
        {props.problem && (
          <p class="error">
            {props.problem}
            {props.remedy}
          </p>
        )}
      </div>
    </div>
  );
}

/** A checkbox beside its label. */
export function Tick(props: {
  checked: boolean;
  onChange(checked: boolean): void;
  children: ComponentChildren;
}): VNode {
  return (
    <label class="tick">
      <input type="checkbox" checked={props.checked} onChange={() => props.onChange(!props.checked)} />
      {props.children}
    </label>
  );
}
