import type { InputHTMLAttributes, VNode } from "preact";
import type { Draft } from "../../browser/drafts.ts";

type Props = InputHTMLAttributes<HTMLInputElement> & { draft: Draft<string>; initial?: string };

/** A keyboard would correct a name into some word. Preact takes `autocorrect` for the property, which "off" turns on. */
export const NameInput = (props: Props): VNode => (
  <DraftInput dir="auto" autoCorrect="off" spellcheck={false} {...props} />
);

/** A field whose text outlasts a reload. */
export function DraftInput({ draft, initial = "", ...input }: Props): VNode {
  return (
    <input
      required
      autocomplete="off"
      {...input}
      value={draft.value ?? initial}
      onInput={({ currentTarget }) => (draft.value = currentTarget.value)}
    />
  );
}
