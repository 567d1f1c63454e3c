import type { Settings, View } from "../../../api/room.ts";
import type { PhoneScreens } from "../../../room/game.ts";
import { playing } from "../../../room/players.ts";
import { language, nameOf } from "../../../text/language.ts";
import type { Explain } from "../../../text/site.ts";
import { t } from "../text.ts";
import type { Misfit, Types } from "../types.ts";

const CAUSES = ["too_many_hunted", "nobody_hunted", "too_many_specials", "own_word", "clue_length"] as const;

export const explain: Explain = ({ cause }) => {
  const known = CAUSES.find((other) => other === cause);
  return known && t(known);
};

/** `players` is 0 before there are any. */
export function misfitText({ cause, needs }: Misfit, players: number): string {
  if (needs === null) return explain({ cause }) ?? "";
  return players > 0 ? t("needsPlayers", { needs, players }) : t("needsAtLeast", { needs });
}

export const obstacle = (view: View<Types>): string | undefined =>
  view.settings.misfit ? misfitText(view.settings.misfit, playing(view).length) : undefined;

/** What these settings would deal to those who are seated, and how this table plays. */
export const summary = ({ settings }: View<Types>): string =>
  settings.cast ? [t("cast", settings.cast), ...traits(settings)].join(" · ") : "";

export const ownList: PhoneScreens<Types>["ownList"] = ({ own_pairs }) =>
  own_pairs > 0 ? { field: "pairs", without: { own_pairs: 0 } } : undefined;

export function traits(settings: Settings<Types>): string[] {
  const { own_pairs: count, words, level, themes, clues, voting, hourglass, specials } = settings;
  const builtIn = [
    words !== language.value && nameOf(words),
    level !== "any" && t(`level_${level}`),
    themes.length > 0 && `${t("themes")}: ${themes.length}`,
  ];
  return [
    ...(count > 0 ? [t("ownPairsCount", { count })] : builtIn),
    clues === "typed" && t("typedClues"),
    voting !== "secret" && t(voting),
    hourglass > 0 && t("secondsAClue", { seconds: hourglass }),
    specials.length > 0 && `${t("specials")}: ${specials.length}`,
  ].filter((trait) => trait !== false);
}
