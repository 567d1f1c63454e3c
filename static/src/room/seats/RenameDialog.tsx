import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { t } from "../../text/site.ts";
import { Dialog } from "../../ui/dialogs/Dialog.tsx";
import { NameInput } from "../../ui/forms/DraftInput.tsx";
import { Form } from "../../ui/forms/Form.tsx";

interface Props {
  title: string;
  name: string;
  /** What it throws is shown. */
  onRename(name: string): Promise<void>;
  onClose(): void;
}

export function RenameDialog({ title, name, onRename, onClose }: Props): VNode {
  const typed = useSignal<string | undefined>(undefined);
  return (
    <Dialog title={title} outlastsTurn onClose={onClose}>
      <Form action={t("save")} onSubmit={() => onRename(typed.value ?? name).then(onClose)}>
        <NameInput aria-label={title} draft={typed} initial={name} autofocus enterkeyhint="done" />
      </Form>
    </Dialog>
  );
}
