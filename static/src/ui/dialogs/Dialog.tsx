import { type ComponentChildren, createContext, createPortal, type VNode } from "preact";
import { useContext, useId, useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../../text/site.ts";
import { Icon } from "../Icon.tsx";
import { Connection } from "../page/Notice.tsx";
import { openDialogs, showDialog } from "./open-dialogs.ts";

/** What a game's frame tells the dialogs in it: the turn, and notices that no dialog may cover. */
export const DialogScope = createContext<{ turn?: number; notices?: ComponentChildren }>({});

interface Props {
  title: string;
  /** For one that offers nothing of the turn in which it was opened. Any other closes with that turn. */
  outlastsTurn?: boolean;
  onClose(): void;
  children: ComponentChildren;
}

/** Open for as long as it is drawn. */
export function Dialog({ title, outlastsTurn, onClose, children }: Props): VNode {
  const dialog = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  const { turn, notices } = useContext(DialogScope);
  const isStale = useRef(turn).current !== turn && !outlastsTurn;
  useLayoutEffect(() => (dialog.current ? showDialog(dialog.current) : undefined), []);
  useLayoutEffect(() => (isStale ? onClose() : undefined), [isStale]);
  // Where dialogs are polyfilled, one inside anything sticky or moved would lie under its own backdrop.
  return createPortal(
    <dialog ref={dialog} aria-labelledby={titleId} closedby="any" onClose={onClose}>
      <div class="title">
        <h2 id={titleId}>{title}</h2>
        <button type="button" class="icon" aria-label={t("close")} onClick={() => dialog.current?.close()}>
          <Icon name="cross" />
        </button>
      </div>
      {openDialogs.value.at(-1) === dialog.current && (
        <>
          <Connection />
          {notices}
        </>
      )}
      {children}
    </dialog>,
    document.body,
  );
}
