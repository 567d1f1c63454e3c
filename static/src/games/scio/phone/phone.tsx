import type { ScioSettingsView, Settings, View } from "../../../api/types.ts";
import { playing } from "../../../room/players.ts";
import type { Explain } from "../../../text/site.ts";
import { CATEGORIES, settingsOf } from "../round.ts";
import { minutesFor, roundsOf } from "../settings/game-length.ts";
import { t } from "../text.ts";
import "../parts/scio.css";

export { Advice as TableRules } from "../settings/Advice.tsx";
export { Covered } from "./Covered.tsx";
export { MenuEntries, Play } from "./Play.tsx";
export { Rules } from "./Rules.tsx";

export function summary(view: View): string {
  const settings = settingsOf(view);
  if (!settings) return "";
  const count = roundsOf(settings, playing(view).length);
  return [t("outlook", { count, minutes: minutesFor(count) }), ...options(settings)].join(" · ");
}

export function traits(settings: Settings): string[] {
  if (settings.game !== "scio") return [];
  const { total_rounds: count, rounds } = settings;
  return [
    count ? t("outlook", { count, minutes: minutesFor(count) }) : t("laps", { count: rounds }),
    ...options(settings),
  ];
}

const options = ({ own_questions: count, own_only, timer, family, scoring, categories }: ScioSettingsView): string[] =>
  [
    count > 0 && t(own_only ? "onlyOwn" : "own", { count }),
    categories.length < CATEGORIES.length && t("someCategories", { count: categories.length }),
    timer > 0 && t("timed", { seconds: timer }),
    family && t("forChildren"),
    scoring === "classic" && t("classicScoring"),
  ].filter((trait) => trait !== false);

export const ownList = (settings: Settings): "questions" | undefined =>
  settings.game === "scio" && settings.own_questions > 0 ? "questions" : undefined;

export const featured = ({ scio }: View): number | undefined => scio?.candidate;

export const progress = ({ scio, phase }: View): string => (scio && phase !== "over" ? t("round", scio) : t("over"));

export const endQuestion = (): string => t("endNowAsk");

export const explain: Explain = ({ cause }) => (cause === "no_questions" ? t(cause) : undefined);
