import type { VNode } from "preact";
import type { SettingsProps } from "../../../room/game.ts";
import { OptionGroup } from "../../../ui/forms/OptionGroup.tsx";
import { Tick } from "../../../ui/forms/Section.tsx";
import { t } from "../text.ts";
import type { Theme, Types } from "../types.ts";
import { DEFAULT_SETTINGS } from "../types.ts";

const THEMES = DEFAULT_SETTINGS.all_themes;

interface Props extends Pick<SettingsProps<Types>, "settings" | "onChange"> {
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
        <OptionGroup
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
          <OptionGroup
            legend={t("themes")}
            options={["all" as const, ...THEMES]}
            label={(theme) => t(`theme_${theme}`)}
            chosen={themes.length > 0 ? themes : ["all"]}
            onPick={pickTheme}
          />
          <OptionGroup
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
