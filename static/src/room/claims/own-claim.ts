/** This browser's claim to a seat, from asking for it to having it. */

import { useSignal } from "@preact/signals";
import { useEffect, useRef } from "preact/hooks";
import { failedWith, requestWithRetries } from "../../api/request.ts";
import type { Me, View } from "../../api/room.ts";
import type { ClaimView, RoomRequests } from "../../api/types.ts";
import { errorText, t } from "../../text/site.ts";
import { useServerClock } from "../../ui/timing.ts";
import type { Feed } from "../connection/feed.ts";
import { withSequence } from "../connection/sequence.ts";
import { hasLapsed, isSeated } from "../players.ts";
import { newToken, rememberSeat, saveClaim, savedClaim } from "../seats/seats.ts";
import { useTaking } from "./Countdown.tsx";

interface ClaimOutcome {
  view: View;
  /** The number of the caller's own open claim. */
  claim: number | null;
}

/** Steps go one after the other, or a new claim would find the withdrawn one in its way. */
let lastStep: Promise<unknown> = Promise.resolve();

function send(feed: Feed, token: string, step: RoomRequests["claim"]): Promise<ClaimOutcome> {
  const call = { token, body: withSequence(step), signal: feed.signal };
  const sent = lastStep.then(() => requestWithRetries<ClaimOutcome>(`rooms/${feed.code}/claim`, call));
  lastStep = sent.then(
    ({ view }) => feed.accept(view),
    () => {},
  );
  return sent;
}

/** It throws the room's refusal. With `beside`, the seat is to share the phone with that token's. */
export async function askForSeat(feed: Feed, seat: number, beside?: string): Promise<void> {
  const earlier = savedClaim.peek();
  const asked = { code: feed.code, token: earlier?.code === feed.code ? earlier.token : newToken(), seat, beside };
  // The token is saved first: if the reply is lost, asking again must be the same claim.
  saveClaim(asked);
  const { claim, view } = await send(feed, asked.token, { seat });
  saveClaim({ ...asked, number: claim ?? undefined, version: view.version });
}

/** Claims pass the lock, but for a minute after one was refused. */
export const claimErrorText = (error: unknown): string =>
  failedWith(error, "room_locked") ? t("notYet") : errorText(error);

export interface OwnClaim {
  /** While it is open. */
  claim: ClaimView | undefined;
  /** Why it has come to nothing, if it has. */
  failure: string | undefined;
  withdraw(): void;
}

export function useOwnClaim(feed: Feed, view: View, onSeated: (token: string) => void): OwnClaim {
  const saved = savedClaim.value?.code === view.code ? savedClaim.value : undefined;
  const { token = "", number, version = 0, seat } = saved ?? {};
  const listed = view.claims.find((claim) => claim.number === number);
  const now = useServerClock(!!listed?.lapses);
  const claim = listed && !hasLapsed(listed, now) ? listed : undefined;
  useTaking(claim, ({ number }) => send(feed, token, { take: number }).catch(() => {}));

  // Only a page that was watching can tell a refusal from a claim that lapsed while it was away.
  const watched = useRef<number | undefined>(undefined);
  if (claim && !document.hidden) watched.current = number;
  useEffect(() => {
    const forget = (): void => (watched.current = undefined);
    document.addEventListener("visibilitychange", forget);
    return () => document.removeEventListener("visibilitychange", forget);
  }, []);
  const whyNot = (): string => {
    if (seat !== undefined && !isSeated(view, seat)) return t("seatGone");
    return t(!listed && watched.current === number ? "turnedDown" : "claimOver");
  };

  // A claim leaves the view whether it was taken or refused, and a reply may have been lost.
  const failure = useSignal<{ number: number; text: string } | undefined>(undefined);
  const hasEnded = number !== undefined && !claim && view.version >= version;
  useEffect(() => {
    if (!hasEnded) return;
    requestWithRetries<Me>(`rooms/${view.code}/me`, { token, signal: feed.signal }).then(
      (me) => {
        rememberSeat(view, token, me);
        onSeated(token);
        saveClaim(undefined);
      },
      (error) => (failure.value = { number, text: failedWith(error, "unauthorized") ? whyNot() : errorText(error) }),
    );
  }, [hasEnded, number]);

  return {
    claim,
    failure: failure.value?.number === number ? failure.value?.text : undefined,
    withdraw() {
      if (claim) send(feed, token, { refuse: claim.number }).catch(() => {});
      saveClaim({ code: view.code, token });
    },
  };
}
