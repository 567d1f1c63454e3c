import { type ComponentChildren, Fragment, type VNode } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { t } from "../../text/site.ts";
import { Lazy } from "../../ui/Lazy.tsx";
import { LoadFailed, Loading, Notice } from "../../ui/page/Notice.tsx";
import { useAwakeScreen } from "../attention.ts";
import { loadGame } from "../game.ts";
import type { ArrivalProps, RoomPageProps, RoomProps } from "../props.ts";
import { openFeed } from "./head-start.ts";
import { NoSuchRoom } from "./NoSuchRoom.tsx";

interface Props<Room> extends RoomPageProps {
  onlyPolls?: boolean;
  children(room: Room): ComponentChildren;
}

/** Follows a room, and draws its children once the view and its game's screens are there. */
export const FollowRoom = ({ children, ...page }: Props<RoomProps>): VNode => (
  <FollowView {...page}>
    {({ entry, ...room }) => <Lazy load={() => loadGame(entry)}>{(game) => children({ ...room, game })}</Lazy>}
  </FollowView>
);

/** Follows a room, and draws its children as soon as the view is there. */
export function FollowView({ code, games, onlyPolls, children }: Props<ArrivalProps>): VNode {
  const feed = useMemo(() => openFeed(code, games, onlyPolls), [code]);
  useEffect(() => () => feed.close(), [feed]);
  const view = feed.view.value;
  useAwakeScreen(feed.state.value === "live");

  if (feed.state.value === "gone") return <NoSuchRoom code={code} />;
  if (feed.state.value === "limited") return <LoadFailed why={t("slow_down")} />;
  if (feed.state.value === "idle") {
    return (
      <Notice title={t("idleTitle")} text={t("idleText")}>
        <button type="button" class="primary" onClick={() => feed.run()}>
          {t("idleYes")}
        </button>
      </Notice>
    );
  }
  if (!view) return <Loading />;
  const entry = games[view.game];
  // This page may have been open since before the site had that game.
  if (!entry) return <LoadFailed why={t("loadFailed")} />;
  return (
    <Fragment key={view.game}>
      {entry.Theme && <entry.Theme />}
      {children({ feed, view, games, entry })}
    </Fragment>
  );
}
