import type { VNode } from "preact";
import type { View } from "../../api/room.ts";
import type { ClaimView } from "../../api/types.ts";
import { t } from "../../text/site.ts";
import { useAfter, useServerClock } from "../../ui/timing.ts";
import { useNudge } from "../attention.ts";
import type { LocalPlayer } from "../connection/local-player.ts";
import { hasLapsed, playerAt } from "../players.ts";
import { savedClaim } from "../seats/seats.ts";
import { Countdown, useTaking } from "./Countdown.tsx";
import "./claim.css";

export { CompanionClaim } from "./CompanionClaim.tsx";

interface Props {
  view: View;
  /** Those who read this screen. The big screen has none. */
  players?: LocalPlayer[];
}

/** A claim, and which of the readers have to do with it. */
interface Case {
  claim: ClaimView;
  maker: LocalPlayer | undefined;
  /** Stands to lose by it, and can still stop it. */
  objector: LocalPlayer | undefined;
  judge: LocalPlayer | undefined;
  /** A judge whose answer it waits for. */
  approver: LocalPlayer | undefined;
}

/** Those that have not lapsed, the most pressing for the readers first. */
function useCases({ view, players = [] }: Props): Case[] {
  const now = useServerClock(true);
  const cases = view.claims
    .filter((claim) => !hasLapsed(claim, now))
    .map((claim) => {
      const [maker, holder] = [claim.by, claim.seat].map((seat) => players.find((player) => player.seat === seat));
      const onlookers = players.filter((player) => player !== maker && player !== holder);
      const judges = onlookers.filter(({ seat }) => claim.judges.includes(seat) || now >= claim.all_judge_from);
      const approver = judges.find(({ seat }) => !claim.approved && !claim.approvers.includes(seat));
      return { claim, maker, objector: claim.disputed ? undefined : holder, judge: judges[0], approver };
    })
    // This phone's own claim for another of its players has a notice of its own.
    .filter(({ claim, approver }) => approver || players.length === 0 || !isSaved(view, claim));
  const urgency = ({ maker, objector, approver }: Case): number => (objector ? 3 : approver ? 2 : Number(!!maker));
  return cases.sort((a, b) => urgency(b) - urgency(a));
}

const isSaved = ({ code }: View, { number }: ClaimView): boolean =>
  !!savedClaim.value?.beside && savedClaim.value.code === code && savedClaim.value.number === number;

/** What a seated phone does about claims wherever their banner is: it buzzes, and takes the host's role when due. */
export function ClaimDuties(props: Required<Props>): null {
  const cases = useCases(props);
  const [first] = cases;
  useNudge(first?.objector || first?.approver ? `claim ${first.claim.number} ${first.claim.approved}` : undefined);
  const own = cases.find(({ maker }) => maker);
  useTaking(own?.claim, ({ number }) => own?.maker?.act("claim", { take: number }));
  return null;
}

/** One claim at a time. It is no dialog, so that a stranger's claim cannot hold the game up. */
export function ClaimBanner(props: Props): VNode | null {
  const [first, ...others] = useCases(props);
  return first ? <Banner key={first.claim.number} {...props} {...first} more={others.length} /> : null;
}

function Banner({ view, players, claim, more, ...readers }: Props & Case & { more: number }): VNode {
  const { number, by, disputed } = claim;
  const { maker, objector, judge, approver } = readers;
  const refuser = maker ?? objector ?? judge;
  // It may appear under a finger that was meant for the game.
  const settled = useAfter(1000, number);
  const isReaders = players?.length === 1 && players[0]?.seat === claim.seat;
  const wishForSeat = isReaders ? t("wantsYourSeat") : t("wantsSeat", playerAt(view, claim.seat));

  return (
    <div class="claim">
      <div>
        <p>
          <b>{by === null ? wishForSeat : t("wantsRole", playerAt(view, by))}</b>{" "}
          {by === null && claim.seat === view.host && t("withHostsRole")}{" "}
          {disputed && !claim.approved && t("disputed", { agreed: claim.approvers.length })}{" "}
          {approver && by === null && t("checkNumber", claim)}
        </p>
        <Countdown claim={claim} />
      </div>
      <div class="row">
        {more > 0 && <small class="soft">{t("moreClaims", { count: more })}</small>}
        {refuser && (
          <button
            type="button"
            class="small"
            disabled={!settled}
            onClick={() => refuser.act("claim", { refuse: number })}
          >
            {t(maker ? "withdraw" : objector && isReaders ? "keepSeat" : "refuse")}
          </button>
        )}
        {approver && (
          <button
            type="button"
            class="small blue"
            disabled={!settled}
            onClick={() => approver.act("claim", { approve: number })}
          >
            {t("agree")}
          </button>
        )}
      </div>
    </div>
  );
}
