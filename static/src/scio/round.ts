import type { ScioView, View } from "../api/types.ts";
import type { PlayProps } from "../games.ts";

export interface RoundProps {
  view: View;
  scio: ScioView;
}

export type PhoneProps = RoundProps & PlayProps;

/** The same on every screen and in every language, so that people on a call can name a picture. */
export const letter = (position: number): string => "ABCDE".charAt(position);

export function awaits({ phase, scio, players }: View, seat: number): boolean {
  if (phase === "discard") return seat === scio?.candidate;
  return phase === "vote" && players.some((player) => player.seat === seat && !player.done);
}
