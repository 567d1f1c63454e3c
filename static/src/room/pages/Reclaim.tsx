import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import type { View } from "../../api/room.ts";
import type { ClaimView } from "../../api/types.ts";
import { t } from "../../text/site.ts";
import { Avatar } from "../../ui/Avatar.tsx";
import { Heading } from "../../ui/page/Heading.tsx";
import { Page } from "../../ui/page/Page.tsx";
import { useAfter } from "../../ui/timing.ts";
import { ClaimProgress } from "../claims/Countdown.tsx";
import { askForSeat, claimErrorText, useOwnClaim } from "../claims/own-claim.ts";
import { spaced } from "../code.ts";
import { playerAt } from "../players.ts";
import type { RoomPageProps, RoomProps } from "../props.ts";
import { seatThisTab } from "../seats/seats.ts";
import { FollowRoom } from "./FollowRoom.tsx";
import "./reclaim.css";

/** Where somebody without their token asks for their seat, and waits for the table's answer. */
export function Reclaim({ code, games }: RoomPageProps): VNode {
  return (
    <FollowRoom code={code} games={games}>
      {(room) => <Claimant {...room} />}
    </FollowRoom>
  );
}

function Claimant({ feed, view }: RoomProps): VNode {
  const { claim, failure, withdraw } = useOwnClaim(feed, view, (token) => {
    seatThisTab(view.code, token);
    location.replace(`#${view.code}`);
  });
  const refusal = useSignal<string | undefined>(undefined);
  const ask = (seat: number): void => {
    refusal.value = undefined;
    askForSeat(feed, seat).catch((error) => (refusal.value = claimErrorText(error)));
  };
  const trouble = refusal.value ?? failure;
  useEffect(() => scrollTo(0, 0), [trouble]);
  // It appears under the finger that has just asked.
  const settled = useAfter(1000, claim?.number ?? 0);

  return (
    <Page>
      <div role="alert">{trouble && <p class="error">{trouble}</p>}</div>
      {claim ? <AwaitingAnswer view={view} claim={claim} /> : <Seats view={view} onPick={ask} />}
      {claim ? (
        <button type="button" disabled={!settled} onClick={withdraw}>
          {t("withdraw")}
        </button>
      ) : (
        <a class="button plain" href={`#${view.code}`}>
          {t("back")}
        </a>
      )}
    </Page>
  );
}

function Seats({ view, onPick }: { view: View; onPick(seat: number): void }): VNode {
  return (
    <>
      <div class="centred">
        <p class="eyebrow">{t("room", { code: spaced(view.code) })}</p>
        <Heading>{t("whoTitle")}</Heading>
        <p class="soft">{t("whoText")}</p>
      </div>
      {view.players.map((player) => (
        <button key={player.seat} type="button" class="seat" onClick={() => onPick(player.seat)}>
          <Avatar player={player} />
          <span>{t("iAm", player)}</span>
        </button>
      ))}
    </>
  );
}

function AwaitingAnswer({ view, claim }: { view: View; claim: ClaimView }): VNode {
  return (
    <>
      <div class="centred">
        <Heading>{t("askedTitle", playerAt(view, claim.seat))}</Heading>
      </div>
      <p class="card claim-number">
        {t("yourNumber")} <b>{claim.number}</b>
      </p>
      <div class="waiting" role="status">
        <ClaimProgress view={view} claim={claim} />
      </div>
    </>
  );
}
