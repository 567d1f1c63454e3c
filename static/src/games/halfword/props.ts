import type { View } from "../../api/room.ts";
import type { ActorProps } from "../../room/game.ts";
import type { HalfwordView, Types } from "./types.ts";

export interface GameProps {
  view: View<Types>;
  game: HalfwordView;
}

export type SeatProps = GameProps & ActorProps<Types>;
