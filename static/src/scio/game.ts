import { GAME_NAMES, type Game } from "../games.ts";
import { MenuEntries, Play } from "./Play.tsx";
import { Rules } from "./Rules.tsx";
import { awaits } from "./round.ts";
import { CATEGORIES, SettingsFields } from "./SettingsFields.tsx";
import { t } from "./text.ts";
import "./scio.css";

export { text } from "./text.ts";

/** A guess that includes the talk after each reveal. */
const MINUTES_PER_ROUND = 1.5;

export const game: Game = {
  name: GAME_NAMES.scio,
  minPlayers: 2,
  defaults: () => ({ game: "scio", rounds: 2, scoring: "closeness", categories: CATEGORIES }),
  outlook({ settings, players }) {
    const count = (settings.game === "scio" ? settings.rounds : 0) * players.length;
    return t("outlook", { count, minutes: Math.round(count * MINUTES_PER_ROUND) });
  },
  progress: ({ scio, phase }) => (scio && phase !== "over" ? t("round", scio) : t("over")),
  awaits,
  Rules,
  SettingsFields,
  Play,
  MenuEntries,
};
