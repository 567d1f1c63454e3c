import type { Category, ScioSettingsView, ScioView, View } from "../../api/types.ts";
import type { PlayProps } from "../../room/game.ts";

export const CATEGORIES: Category[] = ["nature", "sport", "work", "home", "holidays", "food"];

export interface RoundProps {
  view: View;
  scio: ScioView;
}

export type PhoneProps = RoundProps & PlayProps;

export const settingsOf = ({ settings }: View): ScioSettingsView | undefined =>
  settings.game === "scio" ? settings : undefined;

/** The same on every screen and in every language, so that people on a call can name a picture. */
export const letter = (position: number): string => "ABCDE".charAt(position);
