import type { Settings, View } from "../../../api/room.ts";
import { CATEGORIES } from "../../../pictures/categories.ts";
import type { PhoneScreens } from "../../../room/game.ts";
import { playing } from "../../../room/players.ts";
import type { Explain } from "../../../text/site.ts";
import { minutesFor, roundsOf } from "../settings/game-length.ts";
import { t } from "../text.ts";
import type { ScioSettingsView, Types } from "../types.ts";
import "../parts/scio.css";

export { Advice as HouseRules } from "../settings/Advice.tsx";
export { Covered } from "./Covered.tsx";
export { MenuEntries, Play } from "./Play.tsx";
export { Rules } from "./Rules.tsx";

export function summary(view: View<Types>): string {
  const { settings } = view;
  const count = roundsOf(settings, playing(view).length);
  return [t("outlook", { count, minutes: minutesFor(count) }), ...options(settings)].join(" · ");
}

export function traits(settings: Settings<Types>): string[] {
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

export const ownList: PhoneScreens<Types>["ownList"] = ({ own_questions }) =>
  own_questions > 0 ? { field: "questions", without: { own_questions: 0, own_only: false } } : undefined;

export const featured = ({ scio }: View<Types>): number | undefined => scio?.candidate;

export const progress = ({ scio, phase }: View<Types>): string =>
  scio && phase !== "over" ? t("round", scio) : t("over");

export const endQuestion = (): string => t("endNowAsk");

export const explain: Explain = ({ cause }) => (cause === "no_questions" ? t(cause) : undefined);
