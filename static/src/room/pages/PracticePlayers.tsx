import { useEffect } from "preact/hooks";
import { requestWithRetries } from "../../api/request.ts";
import type { Me } from "../../api/room.ts";
import { inTab } from "../../browser/saved.ts";
import type { Practice } from "../game.ts";
import type { RoomProps } from "../props.ts";

const THINKING_MS = 1500;

/** Plays the practice players' seats through the ordinary API. It draws nothing. */
export function PracticePlayers({ feed, view, practice }: RoomProps & { practice: Practice }): null {
  const tokens = inTab.read().practice?.tokens ?? [];
  const awaited = view.awaited.filter((seat) => tokens[seat - 1]);
  // One at a time, and one move a turn, whatever else changes.
  useEffect(() => {
    const call = { token: tokens[(awaited[0] ?? 0) - 1], signal: feed.signal };
    const move = async (): Promise<void> => {
      const [action, body] = practice.move(view, await requestWithRetries<Me>(`rooms/${view.code}/me`, call));
      await requestWithRetries(`rooms/${view.code}/${action}`, { ...call, body });
    };
    // Nothing is lost if the turn has passed or the visitor has removed this player.
    const timer = call.token ? setTimeout(() => move().catch(() => {}), THINKING_MS) : undefined;
    return () => clearTimeout(timer);
  }, [view.turn, awaited[0]]);
  return null;
}
