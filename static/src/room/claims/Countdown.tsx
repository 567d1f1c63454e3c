import type { ComponentChildren, VNode } from "preact";
import { useEffect } from "preact/hooks";
import type { View } from "../../api/room.ts";
import type { ClaimView } from "../../api/types.ts";
import { t } from "../../text/site.ts";
import { useReached, useServerClock } from "../../ui/timing.ts";

const TRY_EVERY_MS = 5000;

/** The server has no timer, so the claimant's page takes what is theirs when the time has come. */
export function useTaking(claim: ClaimView | undefined, take: (claim: ClaimView) => void): void {
  const due = claim?.due ?? null;
  const now = useServerClock(due !== null);
  const attempt = due === null || now < due ? 0 : 1 + Math.floor((now - due) / TRY_EVERY_MS);
  useEffect(() => {
    if (attempt && claim) take(claim);
  }, [attempt]);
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

/** What a claim to a seat is waiting for, as its claimant reads it. */
export function ClaimProgress({ view, claim }: { view: View; claim: ClaimView }): ComponentChildren {
  const anybodyMay = useReached(claim.all_judge_from) || claim.seat === view.host;
  const awaited = claim.disputed ? "awaitsTwo" : anybodyMay ? "awaitsPlayer" : "awaitsHost";
  return claim.approved ? <Countdown claim={claim} /> : t(claim.judges.length > 0 ? awaited : "nobodyToAsk");
}
