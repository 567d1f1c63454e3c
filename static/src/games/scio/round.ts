import type { View } from "../../api/room.ts";
import type { ActorProps } from "../../room/game.ts";
import type { Ranking, ScioView, Types } from "./types.ts";

export interface RoundProps {
  view: View<Types>;
  scio: ScioView;
}

export type PhoneProps = RoundProps & ActorProps<Types>;

/** The same on every screen and in every language, so that people on a call can name a picture. */
export const letter = (position: number): string => "ABCDE".charAt(position);

/** Whether all four pictures have been given a place. */
export const isWhole = (order: number[]): order is Ranking => order.length === 4;
