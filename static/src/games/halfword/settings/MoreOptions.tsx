import type { VNode } from "preact";
import type { Theme } from "../../../api/types.ts";
import type { SettingsDraft, SettingsProps } from "../../../room/game.ts";
import { Choices } from "../../../ui/forms/Choices.tsx";
import { Tick } from "../../../ui/forms/Section.tsx";
import { t } from "../text.ts";

export const THEMES: Theme[] = [
  "food",
  "animals",
  "nature",
  "home",
  "things",
  "places",
  "jobs",
  "sport",
  "travel",
  "culture",
];

interface Props extends Pick<SettingsProps, "onChange"> {
  settings: SettingsDraft & { game: "halfword" };
  onOnePhone?: boolean;
  hasOwnPairs: boolean;
}

export function MoreOptions({ settings, onChange: change, onOnePhone, hasOwnPairs }: Props): VNode {
  const { themes } = settings;
  const pickTheme = (theme: Theme | "all"): void =>
    change({ themes: THEMES.filter((other) => theme !== "all" && themes.includes(other) !== (other === theme)) });
  return (
    <>
      {!onOnePhone && (
        <Choices
          legend={t("clues")}
          hint={t("cluesHint")}
          options={["spoken", "typed"] as const}
          label={(way) => t(way)}
          chosen={settings.clues}
          onPick={(clues) => change({ clues })}
        />
      )}
      {!hasOwnPairs && (
        <>
          <Choices
            legend={t("themes")}
            options={["all" as const, ...THEMES]}
            label={(theme) => t(`theme_${theme}`)}
            chosen={themes.length > 0 ? themes : ["all"]}
            onPick={pickTheme}
          />
          <Choices
            legend={t("level")}
            hint={t("levelHint")}
            columns={3}
            options={["any", "easy", "hard"] as const}
            label={(level) => t(`level_${level}`)}
            chosen={settings.level}
            onPick={(level) => change({ level })}
          />
        </>
      )}
      <Tick checked={!settings.mr_white_first} onChange={(never) => change({ mr_white_first: !never })}>
        <span>{t("whiteNeverFirst")}</span>
      </Tick>
    </>
  );
}
