import { useSignal } from "@preact/signals";
import type { ComponentChildren, TargetedSubmitEvent, VNode } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { errorText } from "../text/site.ts";

interface Props {
  /** The button's label. */
  action: string;
  class?: string;
  explain?(error: unknown): string;
  /** What it throws is shown, and the fields keep what was typed. */
  onSubmit(fields: FormData, signal: AbortSignal): Promise<void>;
  children: ComponentChildren;
}

export function Form({ action, class: className = "", explain = errorText, onSubmit, children }: Props): VNode {
  const busy = useSignal(false);
  const error = useSignal<unknown>(undefined);
  const life = useMemo(() => new AbortController(), []);
  useEffect(() => () => life.abort(), [life]);

  const submit = async (event: TargetedSubmitEvent<HTMLFormElement>): Promise<void> => {
    event.preventDefault();
    if (busy.value) return;
    busy.value = true;
    error.value = undefined;
    await onSubmit(new FormData(event.currentTarget), life.signal).catch((thrown) => {
      error.value = thrown;
    });
    busy.value = false;
  };
  return (
    <form class={`stack ${className}`} onSubmit={submit}>
      {children}
      <div role="alert">{error.value !== undefined && <p class="error">{explain(error.value)}</p>}</div>
      <button type="submit" class="primary" aria-disabled={busy.value}>
        {action}
      </button>
    </form>
  );
}
