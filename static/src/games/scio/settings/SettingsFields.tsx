import type { VNode } from "preact";
import type { Category } from "../../../api/types.ts";
import { CATEGORIES, categoryName } from "../../../pictures/categories.ts";
import type { SettingsDraft, SettingsProps } from "../../../room/game.ts";
import { useDryRun } from "../../../room/settings/dry-run.ts";
import { t as site } from "../../../text/site.ts";
import { OptionGroup } from "../../../ui/forms/OptionGroup.tsx";
import { Section, Tick } from "../../../ui/forms/Section.tsx";
import { t } from "../text.ts";
import type { Types } from "../types.ts";
import { DEFAULT_SETTINGS } from "../types.ts";
import { minutesFor } from "./game-length.ts";
import { explain, OwnQuestions } from "./OwnQuestions.tsx";

export { explain } from "./OwnQuestions.tsx";

const LAPS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10];
/** In rounds. */
const LENGTHS = { short: 5, usual: 10, long: 20 };
const LENGTH_NAMES = Object.keys(LENGTHS) as (keyof typeof LENGTHS)[];

/** The API counts a game in laps, but a host thinks of how long it takes. */
export const defaults = (): SettingsDraft<Types> => ({
  ...DEFAULT_SETTINGS,
  game: "scio",
  total_rounds: LENGTHS.usual,
});

export function Fields(props: SettingsProps<Types>): VNode {
  const { settings, onChange } = props;
  const { found: empty = [] } = useDryRun(
    "",
    explain,
    async () => (await props.preview({ game: "scio" }, 0)).empty_categories,
  );
  const offered = CATEGORIES.filter((category) => !empty.includes(category));
  const { total_rounds, rounds } = settings;
  const toggle = (category: Category): void => {
    const categories = CATEGORIES.filter((other) => settings.categories.includes(other) !== (other === category));
    onChange({ categories: categories.some((chosen) => offered.includes(chosen)) ? categories : settings.categories });
  };
  return (
    <>
      <OptionGroup
        legend={t("length")}
        hint={total_rounds ? t("lengthHint", { count: total_rounds }) : t("lapsHint", { count: rounds })}
        columns={3}
        options={LENGTH_NAMES}
        label={(length) => t(length)}
        detail={(length) => t("minutes", { minutes: minutesFor(LENGTHS[length]) })}
        chosen={LENGTH_NAMES.find((length) => LENGTHS[length] === total_rounds)}
        onPick={(length) => onChange({ total_rounds: LENGTHS[length] })}
      />
      <OptionGroup
        legend={t("categories")}
        options={offered}
        label={categoryName}
        chosen={settings.categories}
        onPick={toggle}
      />
      <OwnQuestions {...props} />
      <Section title={site("moreOptions")}>
        <Tick checked={settings.family} onChange={(family) => onChange({ family })}>
          <span>{t("family")}</span>
        </Tick>
        {props.more}
        <OptionGroup
          legend={t("timer")}
          columns={4}
          options={[0, 20, 45, 90]}
          label={(seconds) => (seconds ? site("seconds", { seconds }) : site("off"))}
          chosen={settings.timer}
          onPick={(timer) => onChange({ timer })}
        />
        <OptionGroup
          legend={t("scoring")}
          hint={t(`${settings.scoring}Hint`)}
          options={["closeness", "classic"] as const}
          label={(scoring) => t(scoring)}
          chosen={settings.scoring}
          onPick={(scoring) => onChange({ scoring })}
        />
        <OptionGroup
          legend={t("rounds")}
          columns={5}
          options={LAPS}
          label={String}
          chosen={total_rounds ? undefined : rounds}
          onPick={(rounds) => onChange({ rounds, total_rounds: null })}
        />
      </Section>
    </>
  );
}
