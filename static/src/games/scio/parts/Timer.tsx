import type { VNode } from "preact";
import { useContext, useEffect } from "preact/hooks";
import type { View } from "../../../api/room.ts";
import { isDone, playerAt } from "../../../room/players.ts";
import { BorrowedPhoneContext } from "../../../room/sharing/borrowed-phone.ts";
import { useReached, useServerClock } from "../../../ui/timing.ts";
import type { PhoneProps } from "../round.ts";
import { t } from "../text.ts";
import type { Types } from "../types.ts";
import "./timer.css";

interface Props {
  view: View<Types>;
  /** The reader's, if they have one. */
  seat?: number;
  /** For a player who has only a part of the vote's time. */
  span?: [from: number, to: number];
}

/** The seconds that are left of a vote, if the table has a timer, and after them what is still awaited. */
export function Timer({ view, seat, span: [from, to] = [view.turn_began, view.patience_ends] }: Props): VNode | null {
  const hasTimer = !!view.settings.timer;
  const now = useServerClock(hasTimer);
  if (!hasTimer) return null;
  const seconds = Math.round((to - from) / 1000);
  const left = Math.min(seconds, Math.max(0, Math.ceil((to - now) / 1000)));
  const candidate = playerAt(view, view.scio?.candidate ?? null);
  if (now >= view.patience_ends && !isDone(view, candidate.seat)) {
    return (
      <p class="attention" role="status">
        {seat === candidate.seat ? t("timeUpYou") : t("timeUp", candidate)}
      </p>
    );
  }
  return (
    <p class={left <= 5 ? "timer urgent" : "timer"} role="timer">
      <span>
        <i style={{ width: `${(100 * left) / seconds}%` }} />
      </span>
      <b>{left}</b>
    </p>
  );
}

interface PlayersTimerProps extends PhoneProps {
  unsent: number[];
  /** The phone is in nobody's hand, so the timer speaks to nobody in particular. */
  inPublic?: boolean;
}

/** The server has no clock of its own, so the phones act when the time is up. */
export function PlayersTimer({ view, scio, player, unsent, inPublic }: PlayersTimerProps): VNode {
  const { turn, turn_began: began, patience_ends: tablesEnd } = view;
  // While others wait for a shared phone, its holder has the timer's seconds and no more.
  const { since = began, passOn } = useContext(BorrowedPhoneContext) ?? {};
  const end = passOn ? Math.min(tablesEnd, since + 1000 * view.settings.timer) : tablesEnd;
  const [isLastSecond, isUp] = [useReached(end - 1000), useReached(end)];
  // Four taps count even if the last one, on OK, comes too late. After the end nothing is in a hurry.
  const sends = isLastSecond && !isUp && unsent.length === 4;
  useEffect(() => {
    if (sends) player.act("vote", { turn, order: unsent });
  }, [sends]);
  useEffect(() => {
    if (isUp && end < tablesEnd) passOn?.();
  }, [isUp]);
  // One phone is enough, so the others give it a head start.
  const headStart = player.seat === scio.candidate ? 1000 : 4000;
  const reveals = useReached(tablesEnd + headStart) && isDone(view, scio.candidate);
  useEffect(() => {
    if (reveals) player.act("score", { turn });
  }, [reveals]);
  return <Timer view={view} seat={inPublic ? undefined : player.seat} span={[passOn ? since : began, end]} />;
}
