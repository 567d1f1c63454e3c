import { useSignal } from "@preact/signals";
import type { ComponentChildren, TargetedSubmitEvent, VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { errorText } from "../../text/site.ts";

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
  const isEdited = useSignal(false);
  const error = useSignal<unknown>(undefined);
  const attempt = useRef({ life: new AbortController(), typed: "" });
  useEffect(() => () => attempt.current.life.abort(), []);
  const alert = useRef<HTMLDivElement>(null);
  // A button that stays in view can be far from the end of its form.
  useEffect(() => {
    if (error.value !== undefined) alert.current?.scrollIntoView({ block: "nearest" });
  }, [error.value]);
  // The error was about what the fields held before.
  const edit = (): void => {
    error.value = undefined;
    isEdited.value = true;
  };

  const submit = async (event: TargetedSubmitEvent<HTMLFormElement>): Promise<void> => {
    event.preventDefault();
    const fields = new FormData(event.currentTarget);
    const [life, typed] = [new AbortController(), JSON.stringify([...fields])];
    // Without a connection an attempt goes on for ever, so one with other fields takes its place.
    if (busy.value && !isEdited.value && typed === attempt.current.typed) return;
    attempt.current.life.abort();
    attempt.current = { life, typed };
    busy.value = true;
    isEdited.value = false;
    error.value = undefined;
    await onSubmit(fields, life.signal).catch((thrown) => {
      if (!life.signal.aborted) error.value = thrown;
    });
    if (!life.signal.aborted) busy.value = false;
  };
  return (
    <form class={`stack ${className}`} onSubmit={submit} onInput={edit}>
      {children}
      <div ref={alert} role="alert">
        {error.value !== undefined && <p class="error">{explain(error.value)}</p>}
      </div>
      <button type="submit" class="primary" aria-disabled={busy.value && !isEdited.value}>
        {action}
      </button>
    </form>
  );
}
