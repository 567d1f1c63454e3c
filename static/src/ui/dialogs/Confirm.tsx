import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { withoutNames } from "../../text/format.ts";
import { t } from "../../text/site.ts";
import { Icon, type IconName } from "../Icon.tsx";
import { Dialog } from "./Dialog.tsx";

interface Props {
  label: string;
  question: string;
  /** Shown in place of the label. */
  icon?: IconName;
  class?: string;
  onYes(): void;
}

/**
 * A button for something that cannot be undone: it asks first. If the question changes, it is withdrawn, unless all
 * that changes is a name: a stranger must not get out of being removed by renaming themselves.
 */
export const Confirm = (props: Props): VNode => <AskingButton key={withoutNames(props.question)} {...props} />;

function AskingButton({ label, question, icon, class: className, onYes }: Props): VNode {
  const asking = useSignal(false);
  return (
    <>
      <button
        type="button"
        class={icon ? "icon" : className}
        aria-label={icon && label}
        onClick={() => (asking.value = true)}
      >
        {icon ? <Icon name={icon} /> : label}
      </button>
      {asking.value && (
        <YesOrNo label={label} question={question} onYes={onYes} onClose={() => (asking.value = false)} />
      )}
    </>
  );
}

export function YesOrNo({ label, question, onYes, onClose }: Props & { onClose(): void }): VNode {
  const agree = (): void => {
    onClose();
    onYes();
  };
  return (
    <Dialog title={label} onClose={onClose}>
      <div class="stack">
        <p>{question}</p>
        <div class="row">
          <button type="button" onClick={onClose}>
            {t("no")}
          </button>
          <button type="button" class="primary" onClick={agree}>
            {t("yes")}
          </button>
        </div>
      </div>
    </Dialog>
  );
}
