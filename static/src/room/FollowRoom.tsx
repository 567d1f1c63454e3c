import type { ComponentChildren, VNode } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import type { View } from "../api/types.ts";
import { t } from "../text/site.ts";
import { Lazy } from "../ui/Lazy.tsx";
import { LoadFailed, Loading, Notice } from "../ui/Notice.tsx";
import { useAwakeScreen } from "./attention.ts";
import { Feed } from "./feed.ts";
import { type Game, type GameList, loadGame } from "./game.ts";
import { NoSuchRoom } from "./NoSuchRoom.tsx";
import type { Player } from "./player.ts";

export interface RoomProps {
  feed: Feed;
  view: View;
  game: Game;
  games: GameList;
}

export interface SeatedProps extends RoomProps {
  player: Player;
  /** On a shared phone: all its players, `player` among them. */
  sharers?: Player[];
}

/** What a page that shows a room is given. */
export interface RoomPageProps {
  code: string;
  games: GameList;
}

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
  return (
    <Lazy key={view.game} load={() => loadGame(games[view.game])}>
      {(game) => (
        <>
          {game.Theme && <game.Theme />}
          {children({ feed, view, game, games })}
        </>
      )}
    </Lazy>
  );
}
