import type { VNode } from "preact";
import { serverNow } from "../api/server.ts";
import type { GamesOnDay, Overview } from "../api/types.ts";
import { GAMES } from "../games/index.ts";
import { language } from "../text/language.ts";
import { Heading } from "../ui/page/Heading.tsx";
import { admin } from "./frame/api.ts";
import { useFetched } from "./frame/fetched.ts";
import { t } from "./frame/text.ts";
import "./usage.css";

const DAY_MS = 24 * 60 * 60_000;
const DAYS_SHOWN = 30;

interface Series {
  name: string;
  count(day: GamesOnDay): number;
}

const sum = (counts: number[]): number => counts.reduce((total, count) => total + count, 0);

const date = (day: number, month: "short" | "long"): string =>
  new Date(day * DAY_MS).toLocaleDateString(language.value, { day: "numeric", month, timeZone: "UTC" });

export function Usage(): VNode {
  const { data } = useFetched(() => admin<Overview>("pictures"));
  return (
    <>
      <Heading>{t("usage")}</Heading>
      {data && <Chart counted={data.games} />}
      <p class="soft">{t("usageHint")}</p>
    </>
  );
}

function Chart({ counted }: { counted: GamesOnDay[] }): VNode {
  const first = Math.floor(serverNow() / DAY_MS) - DAYS_SHOWN + 1;
  const days = Array.from({ length: DAYS_SHOWN }, (_, index): GamesOnDay => {
    const day = first + index;
    return counted.find((other) => other.day === day) ?? { day, games: 0, by_game: {} };
  });
  const unnamed: Series = {
    name: t("unnamedGames"),
    count: ({ games, by_game }) => games - sum(Object.values(by_game)),
  };
  const series = Object.entries(GAMES)
    .map(([kind, { name }]): Series => ({ name, count: ({ by_game }) => by_game[kind] ?? 0 }))
    .concat(days.some(unnamed.count) ? [unnamed] : []);
  const most = Math.max(1, ...days.map(({ games }) => games));
  const inWords = (day: GamesOnDay): string =>
    `${date(day.day, "long")}: ${series.map(({ name, count }) => `${name} ${count(day)}`).join(", ")}`;
  return (
    <section class="card stack usage">
      <h2>{t("games")}</h2>
      <ul class="legend">
        {series.map(({ name, count }, place) => (
          <li key={name}>
            <i class={`series-${place}`} /> {name} <b>{sum(days.map(count))}</b>
          </li>
        ))}
      </ul>
      <small class="soft">{most}</small>
      <ol class="bars">
        {days.map((day) => (
          <li key={day.day} aria-label={inWords(day)} title={inWords(day)}>
            {series.map(({ name, count }, place) => (
              <i key={name} class={`series-${place}`} style={{ height: `${(100 * count(day)) / most}%` }} />
            ))}
          </li>
        ))}
      </ol>
      <p class="dates soft">
        {[0, 15, DAYS_SHOWN - 1].map((index) => (
          <small key={index}>{date(first + index, "short")}</small>
        ))}
      </p>
    </section>
  );
}
