import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { failedWith, requestWithRetries } from "../../api/request.ts";
import type { Me, View } from "../../api/room.ts";
import { inTab } from "../../browser/saved.ts";
import { Lazy } from "../../ui/Lazy.tsx";
import { Loading } from "../../ui/page/Notice.tsx";
import { LocalPlayer } from "../connection/local-player.ts";
import { PlayerFrame } from "../frame/PlayerFrame.tsx";
import { loadGame } from "../game.ts";
import { isSeated, plays } from "../players.ts";
import type { ArrivalProps, RoomPageProps, SeatedProps } from "../props.ts";
import { JoinPage, type Loss } from "../seats/JoinPage.tsx";
import {
  companionsOf,
  followNames,
  forgetSeat,
  rememberSeat,
  savedSeat,
  seatThisTab,
  tabToken,
  tokenForTab,
} from "../seats/seats.ts";
import { useLastSetUp } from "../settings/last-set-up.ts";
import { FollowView } from "./FollowRoom.tsx";
import { PracticePlayers } from "./PracticePlayers.tsx";
import "../frame/room.css";

export function Phone({ code, games }: RoomPageProps): VNode {
  return (
    <FollowView code={code} games={games}>
      {(room) => <SeatOrJoin {...room} />}
    </FollowView>
  );
}

/** Finds out whether this tab has a seat, and shows the game or the form to join, which needs none of its screens. */
function SeatOrJoin({ entry, ...room }: ArrivalProps): VNode {
  const { feed, view } = room;
  const standing = useSignal<LocalPlayer | "asking" | "new" | Loss>(tabToken(feed.code) ? "asking" : "new");
  const player = standing.value instanceof LocalPlayer ? standing.value : undefined;
  const token = tabToken(feed.code);
  const inDoubt = player ? !player.isIn(view) : standing.value === "asking";

  useEffect(() => {
    if (!inDoubt || !token) return;
    requestWithRetries<Me>(`rooms/${feed.code}/me`, { token, signal: feed.signal }).then(
      (me) => {
        standing.value = new LocalPlayer(feed, token, me);
      },
      (error) => {
        if (!failedWith(error, "unauthorized")) return feed.giveUpOn(error);
        const lost = (player ?? savedSeat(token))?.seat ?? -1;
        // Those who shared the phone with this seat play on.
        const [heir] = companionsOf(token);
        if (heir) seatThisTab(feed.code, heir);
        standing.value = heir ? "asking" : lost < 0 ? "new" : isSeated(view, lost) ? "moved" : "removed";
        forgetSeat(token);
      },
    );
  }, [inDoubt, token, inDoubt && view.version]);

  // A practice game is its tab's alone, since that tab plays the other seats.
  const isPractice = inTab.read().practice?.code === feed.code;
  useSavedSeat(view, inDoubt || isPractice ? undefined : player);

  useSharingReport(view, inDoubt ? undefined : player);

  // If the others go in mid-turn, the phone may be in the wrong hand, so it stays covered until the turn is over.
  const sharedIn = useRef(-1);
  const hasCompanions = player && companionsOf(player.token).length > 0;
  if (hasCompanions && view.phase !== "lobby") sharedIn.current = view.turn;

  if (inDoubt) return <Loading />;
  if (!player) {
    const enter = (me?: Me): void => {
      standing.value = me ? new LocalPlayer(feed, tokenForTab(feed.code), me) : "asking";
    };
    return (
      <JoinPage
        {...room}
        entry={entry}
        loss={standing.value === "moved" || standing.value === "removed" ? standing.value : undefined}
        onEnter={enter}
      />
    );
  }
  const isShared = hasCompanions || sharedIn.current === view.turn;
  return (
    <Lazy load={() => loadGame(entry)}>
      {(game) => <Seated {...room} {...{ game, player, isShared, isPractice }} />}
    </Lazy>
  );
}

function Seated({
  isShared,
  isPractice,
  player,
  ...room
}: SeatedProps & { isShared: boolean; isPractice: boolean }): VNode {
  const { practice } = room.game;
  useLastSetUp(room, isPractice ? undefined : player);
  return (
    <>
      {isShared ? (
        <Lazy load={() => import("../frame/SharedPhone.tsx")}>
          {({ SharedPhone }) => <SharedPhone {...room} player={player} />}
        </Lazy>
      ) : (
        <PlayerFrame {...room} player={player} />
      )}
      {practice && isPractice && (
        <Lazy load={practice} quietly>
          {(loaded) => <PracticePlayers {...room} practice={loaded} />}
        </Lazy>
      )}
    </>
  );
}

/** Tells the room how many play on this phone, so that a timer leaves each of them their time. */
function useSharingReport(view: View, player: LocalPlayer | undefined): void {
  const seats = player ? [player.seat, ...companionsOf(player.token).map((token) => savedSeat(token)?.seat ?? -1)] : [];
  const sharing = Math.max(1, seats.filter((seat) => plays(view, seat)).length);
  useEffect(() => {
    const reported = view.players.find(({ seat }) => seat === player?.seat)?.sharing ?? 1;
    if (sharing !== reported) player?.submit("seat", { sharing }).catch(() => {});
  }, [player, sharing]);
}

/** Keeps the browser's note of the seat current, and follows the moves that another tab makes from it. */
function useSavedSeat(view: View, player: LocalPlayer | undefined): void {
  useEffect(() => {
    if (!player) return;
    rememberSeat(view, player.token, player.me.value);
    const catchUp = (): void => {
      if ((savedSeat(player.token)?.version ?? 0) > player.me.value.version) player.refresh();
    };
    catchUp();
    addEventListener("storage", catchUp);
    return () => removeEventListener("storage", catchUp);
  }, [player, player?.me.value]);
  useEffect(() => followNames(view), [view.players.map(({ name }) => name).join()]);
}
