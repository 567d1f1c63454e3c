import type { VNode } from "preact";
import { t } from "../../text/site.ts";
import { playerAt } from "../players.ts";
import type { SeatedProps } from "../props.ts";
import { shareWith } from "../seats/seats.ts";
import { ClaimProgress } from "./Countdown.tsx";
import { useOwnClaim } from "./own-claim.ts";
import "./claim.css";

/** A seated phone asks for one more seat, whose player shared a phone that has died. The game goes on meanwhile. */
export function CompanionClaim({ feed, view, player }: SeatedProps): VNode | null {
  const { claim, failure, withdraw } = useOwnClaim(feed, view, (token) => shareWith(player.token, token));
  if (!claim && !failure) return null;
  return (
    <div class="claim">
      {claim ? (
        <div>
          <p>
            <b>{t("askedTitle", playerAt(view, claim.seat))}.</b> {t("yourNumber")}: <b>{claim.number}</b>
          </p>
          <ClaimProgress view={view} claim={claim} />
        </div>
      ) : (
        <p>{failure}</p>
      )}
      <div class="row">
        <button type="button" class="small" onClick={withdraw}>
          {claim ? t("withdraw") : t("close")}
        </button>
      </div>
    </div>
  );
}
