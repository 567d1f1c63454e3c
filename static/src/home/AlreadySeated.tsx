import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import type { SavedSeat } from "../browser/saved.ts";
import { join } from "../room/seats/seats.ts";
import { addCompanion } from "../room/sharing/companions.ts";
import { errorText, t } from "../text/site.ts";
import { Dialog } from "../ui/dialogs/Dialog.tsx";

interface Props {
  seat: SavedSeat;
  /** What was typed. */
  name: string;
  onClose(): void;
}

/** A new name on a phone that has a seat may be a borrower's, who must not land in the owner's seat unawares. */
export function AlreadySeated({ seat, name, onClose }: Props): VNode {
  const { code, token } = seat;
  const error = useSignal<unknown>(undefined);
  const life = useMemo(() => new AbortController(), []);
  useEffect(() => () => life.abort(), []);
  const enterAfter = (work: Promise<unknown>): Promise<unknown> =>
    work.then(
      () => (location.hash = code),
      (thrown) => (error.value = thrown),
    );
  return (
    <Dialog title={t("youAreHere", seat)} onClose={onClose}>
      <div class="stack">
        <div role="alert">{error.value !== undefined && <p class="error">{errorText(error.value)}</p>}</div>
        <button type="button" class="primary" onClick={() => enterAfter(addCompanion(code, token, name, life.signal))}>
          {t("addBeside", { name })}
        </button>
        <button type="button" onClick={() => enterAfter(join(code, name, life.signal))}>
          {t("renameTo", { name })}
        </button>
        <a class="button plain" href={`#${code}`}>
          {t("continueAs", seat)}
        </a>
      </div>
    </Dialog>
  );
}
