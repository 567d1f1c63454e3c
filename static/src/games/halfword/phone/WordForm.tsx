import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import type { Draft } from "../../../browser/drafts.ts";
import { DraftInput } from "../../../ui/forms/DraftInput.tsx";
import { Form } from "../../../ui/forms/Form.tsx";

interface Props {
  action: string;
  label: string;
  class?: string;
  draft: Draft<string>;
  maxLength: number;
  autocapitalize?: "none";
  onSend(text: string): Promise<unknown>;
}

/** For a clue or a guess. Neither can be taken back, so the field is closed while its text is on its way. */
export function WordForm({ action, label, class: className = "", onSend, ...input }: Props): VNode {
  const isSending = useSignal(false);
  const send = async (fields: FormData): Promise<void> => {
    isSending.value = true;
    await onSend(String(fields.get("word"))).finally(() => (isSending.value = false));
  };
  return (
    <Form class={className} action={action} onSubmit={send}>
      <label>
        {label}
        <DraftInput {...input} name="word" readOnly={isSending.value} pattern=".*\S.*" dir="auto" enterkeyhint="send" />
      </label>
    </Form>
  );
}
