import type { GameEntry } from "../../room/game.ts";
import { load, t } from "./text.ts";
import type { Types } from "./types.ts";

export const highest: GameEntry<Types> = {
  name: "Highest",
  // Every visitor gets a cover's words. A game with many more gives its cover a file of its own.
  cover: { load, pitch: () => t("pitch") },
  loadText: load,
  phone: () => import("./phone/phone.tsx"),
  bigScreen: () => import("./tv/BigScreen.tsx"),
  settings: () => import("./settings/SettingsFields.tsx"),
};
