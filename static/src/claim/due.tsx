import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { serverNow } from "../api/request.ts";
import type { ClaimView } from "../api/types.ts";
import { t } from "../text/site.ts";
import { useAfter, useServerClock } from "../ui/timing.ts";

/** The server has no timer, so the claimant's page takes what is theirs when the time has come. */
export function useTaking(claim: ClaimView | undefined, take: () => void): void {
  const due = claim?.due ?? Number.POSITIVE_INFINITY;
  const isDue = useAfter(due - serverNow(), due);
  useEffect(() => {
    if (isDue) take();
  }, [isDue]);
}

export function Countdown({ claim: { due } }: { claim: ClaimView }): VNode | null {
  const now = useServerClock(due !== null);
  if (due === null) return null;
  const seconds = Math.max(0, Math.floor((due - now) / 1000));
  return (
    <p role="timer" aria-live="off">
      {t("countdown", { seconds })}
    </p>
  );
}
