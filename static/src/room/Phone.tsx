import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { failedWith, insist } from "../api/request.ts";
import type { Me } from "../api/types.ts";
import { inTab } from "../browser/saved.ts";
import { Lazy } from "../ui/Lazy.tsx";
import { Loading } from "../ui/Notice.tsx";
import { Door, type Loss } from "./Door.tsx";
import { Gone } from "./Gone.tsx";
import { Player } from "./player.ts";
import { isSeated } from "./players.ts";
import { Seated } from "./Seated.tsx";
import { forgetSeat, savedSeats, tabToken, tokenForTab } from "./seats.ts";
import { type RoomProps, Tuned } from "./Tuned.tsx";
import "./room.css";

export function Phone({ code }: { code: string }): VNode {
  return (
    <Tuned code={code} gone={<Gone code={code} />}>
      {(room) => <Guest {...room} />}
    </Tuned>
  );
}

/** Finds out whether this tab has a seat, and shows the game or the door. */
function Guest(room: RoomProps): VNode {
  const { feed, view } = room;
  const standing = useSignal<Player | "asking" | "new" | Loss>(tabToken(feed.code) ? "asking" : "new");
  const player = standing.value instanceof Player ? standing.value : undefined;
  // A view from a cache may be older than the seat, so the API has the last word.
  const holds = ({ seat, claimed }: Me): boolean =>
    view.players.some((it) => it.seat === seat && it.claimed === claimed);
  const inDoubt = player ? !holds(player.me.value) : standing.value === "asking";

  useEffect(() => {
    const token = tabToken(feed.code);
    if (!inDoubt || !token) return;
    insist<Me>(`rooms/${feed.code}/me`, { token, signal: feed.signal }).then(
      (me) => {
        standing.value = new Player(feed, token, me);
      },
      (error) => {
        if (!failedWith(error, "unauthorized")) return feed.giveUpOn(error);
        const lost = (player ?? savedSeats().find((seat) => seat.token === token))?.seat;
        standing.value = lost === undefined ? "new" : isSeated(view, lost) ? "moved" : "removed";
        forgetSeat(token);
      },
    );
  }, [inDoubt, feed, standing, inDoubt && view.version]);

  if (inDoubt) return <Loading />;
  if (!player) {
    const enter = (me?: Me): void => {
      standing.value = me ? new Player(feed, tokenForTab(feed.code), me) : "asking";
    };
    return (
      <Door
        {...room}
        loss={standing.value === "moved" || standing.value === "removed" ? standing.value : undefined}
        onEnter={enter}
      />
    );
  }
  return (
    <>
      <Seated {...room} player={player} />
      {inTab.read().practice?.code === feed.code && (
        <Lazy load={() => import("../scio/Practice.tsx")} quietly>
          {({ PracticePlayers }) => <PracticePlayers {...room} />}
        </Lazy>
      )}
    </>
  );
}
