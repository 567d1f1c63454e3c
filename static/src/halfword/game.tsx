import type { VNode } from "preact";
import { GAME_NAMES, type Game, type PlayProps } from "../games.ts";
import { Play } from "./Play.tsx";
import { Rules } from "./Rules.tsx";
import { defaults, outlook, SettingsFields, VotingChoices } from "./SettingsFields.tsx";
import { Skin, toggleTheme } from "./Skin.tsx";
import { awaits, MIN_PLAYERS } from "./table.ts";
import { t } from "./text.ts";

export { text } from "./text.ts";

export const game: Game = {
  name: GAME_NAMES.halfword,
  minPlayers: MIN_PLAYERS,
  defaults,
  outlook,
  progress: ({ halfword, phase }) => (halfword && phase !== "over" ? t("round", halfword) : t("over")),
  awaits,
  Rules,
  SettingsFields,
  Skin,
  Play,
  MenuEntries,
};

function MenuEntries({ view, player }: PlayProps): VNode {
  return (
    <>
      {player.hosts && view.halfword && (
        <VotingChoices chosen={view.halfword.voting} onPick={(voting) => player.act("host", { voting })} />
      )}
      <button type="button" onClick={toggleTheme}>
        {t("theme")}
      </button>
    </>
  );
}
