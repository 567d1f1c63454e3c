import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import type { Ranking, ScioView, View } from "../../../api/types.ts";
import { draft } from "../../../browser/drafts.ts";
import { playerAt, scorers } from "../../../room/players.ts";
import { Standings } from "../../../room/seats/Standings.tsx";
import { Interrupted } from "../parts/Interrupted.tsx";
import { Podium } from "../parts/Podium.tsx";
import { Question } from "../parts/Question.tsx";
import { Ranker } from "../parts/Ranker.tsx";
import { Reveal } from "../parts/Reveal.tsx";
import { Timer } from "../parts/Timer.tsx";
import { type RoundProps, settingsOf } from "../round.ts";
import { t } from "../text.ts";
import { pointsFor } from "./points.ts";

/** A seat that no player has. */
const WATCHER = -1;

/** What a watcher has guessed, and won once that is known, by round. */
type Ledger = Record<number, { order: number[]; points?: number }>;

export const Play = ({ view }: { view: View }): VNode | null => view.scio && <Watching view={view} scio={view.scio} />;

function Watching({ view, scio }: RoundProps): VNode {
  const ledger = draft<Ledger>("watching", `${view.code} ${scio.started_in}`);
  const order = ledger.value?.[scio.round]?.order ?? [];
  const scoring = settingsOf(view)?.scoring ?? "closeness";
  const points = scio.result && order.length === 4 ? pointsFor(scoring, order, scio.result.answer) : undefined;
  const current = { ...ledger.value, ...(points !== undefined && { [scio.round]: { order, points } }) };
  useEffect(() => {
    if (points !== undefined) ledger.value = current;
  }, [points]);
  const score = Object.values(current).reduce((sum, { points = 0 }) => sum + points, 0);
  const self = { seat: WATCHER, name: t("you"), score, done: false, claimed: 0, plays: true };
  const place = 1 + scorers(view).filter((player) => player.score > score).length;
  const standing = (
    <section class="totals stack">
      <p class="waiting">{t("wouldStand", { points: score, place })}</p>
      <Standings players={[self, ...scorers(view)]} />
    </section>
  );

  if (view.phase === "over") {
    return (
      <>
        <Podium view={view} scio={scio} />
        {standing}
      </>
    );
  }
  const candidate = playerAt(view, scio.candidate);
  const rank = (order: number[]): void => {
    ledger.value = { ...ledger.value, [scio.round]: { order } };
  };
  return (
    <>
      <Interrupted view={view} scio={scio} />
      <Question view={view} scio={scio} />
      {view.phase === "reveal" ? (
        <Reveal
          view={{ ...view, players: [self, ...view.players] }}
          scio={withGuess(scio, order, points)}
          seat={WATCHER}
        >
          {standing}
        </Reveal>
      ) : (
        <>
          <p class="prompt ranking" aria-live="polite">
            {order.length === 4 ? t("guessKept") : t(view.phase === "vote" ? "rankThem" : "discardThem", candidate)}
          </p>
          {view.phase === "vote" && <Timer view={view} />}
          <Ranker scio={scio} order={order} onChange={view.phase === "vote" ? rank : undefined} />
          <div class="actions" />
        </>
      )}
    </>
  );
}

function withGuess(scio: ScioView, order: number[], points: number | undefined): ScioView {
  if (!scio.result || points === undefined) return scio;
  const guesses = [{ seat: WATCHER, order: order as Ranking, points }, ...scio.result.guesses];
  return { ...scio, result: { ...scio.result, guesses } };
}
