import type { View } from "../api/room.ts";
import type { Feed } from "./connection/feed.ts";
import type { LocalPlayer } from "./connection/local-player.ts";
import type { Game, GameEntry, GameList } from "./game.ts";

/** A room whose game's screens may still be on their way. */
export interface ArrivalProps extends Omit<RoomProps, "game"> {
  entry: GameEntry;
}

export interface RoomProps {
  feed: Feed;
  view: View;
  game: Game;
  games: GameList;
}

export interface SeatedProps extends RoomProps {
  player: LocalPlayer;
  /** On a shared phone: all its players, `player` among them. */
  sharers?: LocalPlayer[];
}

/** What a page that shows a room is given. */
export interface RoomPageProps {
  code: string;
  games: GameList;
}
