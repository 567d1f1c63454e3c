import type { ComponentChildren, VNode } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { t } from "../../text/site.ts";
import { Lazy } from "../../ui/Lazy.tsx";
import { LoadFailed, Loading, Notice } from "../../ui/page/Notice.tsx";
import { useAwakeScreen } from "../attention.ts";
import { Feed } from "../connection/feed.ts";
import { loadGame } from "../game.ts";
import type { RoomPageProps, RoomProps } from "../props.ts";
import { NoSuchRoom } from "./NoSuchRoom.tsx";

interface Props extends RoomPageProps {
  onlyPolls?: boolean;
  children(room: RoomProps): ComponentChildren;
}

/** Follows a room, and draws its children once the view and its game's code are there. */
export function FollowRoom({ code, games, onlyPolls, children }: Props): VNode {
  const feed = useMemo(() => new Feed(code, onlyPolls), [code]);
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
    <Lazy key={view.game} load={() => loadGame(entry)}>
      {(game) => (
        <>
          {game.Theme && <game.Theme />}
          {children({ feed, view, game, games })}
        </>
      )}
    </Lazy>
  );
}
