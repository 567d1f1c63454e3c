import type { ComponentChildren, VNode } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import type { View } from "../api/types.ts";
import { type Game, loadGame } from "../games.ts";
import { t } from "../text/site.ts";
import { Lazy } from "../ui/Lazy.tsx";
import { LoadFailed, Loading, Notice } from "../ui/Notice.tsx";
import { useAwakeScreen } from "./attention.ts";
import { Feed } from "./feed.ts";

export interface RoomProps {
  feed: Feed;
  view: View;
  game: Game;
}

interface Props {
  code: string;
  /** Shown if there is no such room. */
  gone: VNode;
  children(room: RoomProps): ComponentChildren;
}

/** Follows a room, and draws its children once the view and its game's code are there. */
export function Tuned({ code, gone, children }: Props): VNode {
  const feed = useMemo(() => new Feed(code), [code]);
  useEffect(() => () => feed.close(), [feed]);
  const view = feed.view.value;
  useAwakeScreen(feed.state.value === "live");

  if (feed.state.value === "gone") return gone;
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
    <Lazy key={view.game} load={() => loadGame(view.game)}>
      {(game) => (
        <>
          {game.Skin && <game.Skin />}
          {children({ feed, view, game })}
        </>
      )}
    </Lazy>
  );
}
