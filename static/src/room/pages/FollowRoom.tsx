import { type ComponentChildren, Fragment, type VNode } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { t } from "../../text/site.ts";
import { Lazy } from "../../ui/Lazy.tsx";
import { LoadFailed, Loading, Notice } from "../../ui/page/Notice.tsx";
import { useAwakeScreen } from "../attention.ts";
import { openFeed } from "../connection/head-start.ts";
import { loadGame } from "../game.ts";
import type { ArrivalProps, RoomPageProps, RoomProps } from "../props.ts";
import { NoSuchRoom } from "./NoSuchRoom.tsx";

interface Props<Room> extends RoomPageProps {
  onlyPolls?: boolean;
  children(room: Room): ComponentChildren;
}

/** Follows a room, and draws its children once the view and its game's screens are there. */
export const FollowRoom = ({ children, ...page }: Props<RoomProps>): VNode => (
  <FollowView {...page}>
    {({ feed, view, games, loading }) => (
      <Lazy load={() => loading}>{(game) => children({ feed, view, games, game })}</Lazy>
    )}
  </FollowView>
);

/** Follows a room, and draws its children as soon as the view is there. */
export function FollowView({ code, games, onlyPolls, children }: Props<ArrivalProps>): VNode {
  const feed = useMemo(() => openFeed(code, onlyPolls), [code]);
  useEffect(() => () => feed.close(), [feed]);
  const view = feed.view.value;
  const entry = view && games[view.game];
  const loading = useMemo(() => entry && loadGame(entry), [entry]);
  // Whoever waits for the game reports its failure, and nobody may be waiting yet.
  loading?.catch(() => {});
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
  // This page may have been open since before the site had that game.
  if (!entry || !loading) return <LoadFailed why={t("loadFailed")} />;
  return (
    <Fragment key={view.game}>
      {entry.Theme && <entry.Theme />}
      {children({ feed, view, games, entry, loading })}
    </Fragment>
  );
}
