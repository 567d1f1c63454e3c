import type { VNode } from "preact";
import type { ScioSettingsView, Settings, View } from "../../../api/types.ts";
import type { PlayProps } from "../../../room/game.ts";
import { playing } from "../../../room/players.ts";
import type { Explain } from "../../../text/site.ts";
import { Lazy, withText } from "../../../ui/Lazy.tsx";
import { CATEGORIES, settingsOf } from "../round.ts";
import { isDrawn, minutesFor, roundsOf, runsOut } from "../settings/game-length.ts";
import { t } from "../text.ts";
import "../parts/scio.css";

export { text } from "../text.ts";
export { MenuEntries, Play } from "./Play.tsx";

export const Rules = ({ view }: { view?: View }): VNode => (
  <Lazy load={() => withText(import("./Rules.tsx"))} quietly>
    {(loaded) => <loaded.Rules view={view} />}
  </Lazy>
);

export function TableRules(props: PlayProps): VNode | null {
  const [settings, players] = [settingsOf(props.view), playing(props.view).length];
  return settings && (runsOut(settings, players) || isDrawn(settings, players)) ? (
    <Lazy load={() => withText(import("../settings/Advice.tsx"))} quietly>
      {({ Advice }) => <Advice {...props} />}
    </Lazy>
  ) : null;
}

export const Covered = (props: PlayProps): VNode => (
  <Lazy load={() => import("./Covered.tsx")} quietly>
    {(loaded) => <loaded.Covered {...props} />}
  </Lazy>
);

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
