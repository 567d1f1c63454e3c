import type { VNode } from "preact";
import type { SettingsDraft, SettingsProps } from "../../../room/game.ts";
import { OptionGroup } from "../../../ui/forms/OptionGroup.tsx";
import { t } from "../text.ts";
import { DEFAULT_SETTINGS, type Types } from "../types.ts";

export const defaults = (): SettingsDraft<Types> => ({ ...DEFAULT_SETTINGS, game: "highest" });

export const Fields = ({ settings, onChange, more }: SettingsProps<Types>): VNode => (
  <>
    <OptionGroup
      legend={t("timer")}
      options={["short", "long"] as const}
      label={(timer) => t(timer)}
      chosen={settings.timer}
      onPick={(timer) => onChange({ timer })}
    />
    {more}
  </>
);
