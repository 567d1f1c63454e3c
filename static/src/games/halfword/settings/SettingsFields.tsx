import type { VNode } from "preact";
import { LANGUAGES } from "../../../api/constants.ts";
import type { Language } from "../../../api/types.ts";
import type { SettingsDraft, SettingsProps } from "../../../room/game.ts";
import { useOwnList } from "../../../room/lists/own-list.ts";
import { useDryRun } from "../../../room/settings/dry-run.ts";
import { language, nameOf } from "../../../text/language.ts";
import { t as site } from "../../../text/site.ts";
import { OptionGroup } from "../../../ui/forms/OptionGroup.tsx";
import { Section, Tick } from "../../../ui/forms/Section.tsx";
import { Sprite } from "../parts/Sprite.tsx";
import { t } from "../text.ts";
import type { PairsRead, Special, Types } from "../types.ts";
import { DEFAULT_SETTINGS } from "../types.ts";
import { misfitText } from "./describe.ts";
import { MoreOptions } from "./MoreOptions.tsx";
import { explain, OwnPairs } from "./OwnPairs.tsx";
import { VotingChoices } from "./VotingChoices.tsx";

export { explain } from "./OwnPairs.tsx";

const SPECIALS: Special[] = ["goddess", "lovers", "revenger", "duelists", "ghost", "mr_meme", "boomerang", "joy_fool"];
const COUNTS = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9];

export const defaults = (): SettingsDraft<Types> => ({
  ...DEFAULT_SETTINGS,
  game: "halfword",
  words: language.value,
  mr_white_first: false,
});

/** Where the rules find fault with the roles, and how. */
function useMisfit({ settings, players, preview }: SettingsProps<Types>): { roles?: string; specials?: string } {
  const rules = { ...settings, pairs: "" };
  const { found, problem } = useDryRun(JSON.stringify([rules, players]), explain, async () => {
    const { misfit } = (await preview(rules, players)).settings;
    return misfit ? { [misfit.cause === "too_many_specials" ? "specials" : "roles"]: misfitText(misfit, players) } : {};
  });
  return found ?? { roles: problem };
}

/** With `hidePairs`, the own pairs can be chosen but not read. */
export function Fields(props: SettingsProps<Types> & { hidePairs?: boolean; onOnePhone?: boolean }): VNode {
  const { settings, onChange: change } = props;
  const problems = useMisfit(props);
  const list = useOwnList<Types, PairsRead>("pairs", props, explain);
  const pickWords = (words: Language | "own"): void => list.setInUse(words === "own", words === "own" ? {} : { words });
  const toggle = (special: Special): void =>
    change({ specials: SPECIALS.filter((other) => settings.specials.includes(other) !== (other === special)) });
  return (
    <>
      <OptionGroup
        legend={t("words")}
        options={[...LANGUAGES, ...(list.chosen.text.trim() ? (["own"] as const) : [])]}
        label={(words) => (words === "own" ? t("ownPairs") : nameOf(words))}
        chosen={list.isInUse ? "own" : settings.words}
        onPick={pickWords}
      />
      <VotingChoices chosen={settings.voting} onPick={(voting) => change({ voting })} />
      <Section title={t("more")} problem={problems.roles}>
        <div class="row">
          {(["undercover", "mr_white"] as const).map((role) => (
            <label key={role}>
              {t(role)}
              <select
                tabIndex={0}
                value={settings[role] ?? ""}
                onChange={({ currentTarget: { value } }) => change({ [role]: value ? Number(value) : null })}
              >
                <option value="">{t("auto")}</option>
                {COUNTS.map((count) => (
                  <option key={count}>{count}</option>
                ))}
              </select>
            </label>
          ))}
        </div>
        <OptionGroup
          legend={t("side")}
          options={["hunted", "table"] as const}
          label={(side) => t(side)}
          chosen={settings.undercover_side}
          onPick={(side) => change({ undercover_side: side })}
        />
        <OptionGroup
          legend={t("hourglass")}
          columns={4}
          options={[0, 15, 30, 60]}
          label={(seconds) => (seconds ? site("seconds", { seconds }) : site("off"))}
          chosen={settings.hourglass}
          onPick={(hourglass) => change({ hourglass })}
        />
      </Section>
      <Section title={t("specials")} problem={problems.specials}>
        <p class="soft">{t("specialsHint")}</p>
        {SPECIALS.map((special) => (
          <Tick key={special} checked={settings.specials.includes(special)} onChange={() => toggle(special)}>
            <Sprite name={`special-${special}`} size={2.3} />
            <span>
              <b>{t(special)}.</b> {t(`${special}Is`)}
            </span>
          </Tick>
        ))}
      </Section>
      <OwnPairs list={list} readFile={props.readFile} isHidden={props.hidePairs} />
      <Section title={site("moreOptions")}>
        <MoreOptions {...props} hasOwnPairs={list.isInUse} />
        {props.more}
      </Section>
    </>
  );
}
