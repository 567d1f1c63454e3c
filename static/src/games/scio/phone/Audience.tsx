import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import type { View } from "../../../api/room.ts";
import { draft } from "../../../browser/drafts.ts";
import { playerAt, scorers } from "../../../room/players.ts";
import { Standings } from "../../../room/seats/Standings.tsx";
import { Interrupted } from "../parts/Interrupted.tsx";
import { Podium } from "../parts/Podium.tsx";
import { Question } from "../parts/Question.tsx";
import { Ranker } from "../parts/Ranker.tsx";
import { Reveal } from "../parts/Reveal.tsx";
import { Timer } from "../parts/Timer.tsx";
import { isWhole, type RoundProps } from "../round.ts";
import { t } from "../text.ts";
import type { ScioView, Types } from "../types.ts";
import { pointsFor } from "./points.ts";

/** A seat that no player has. */
const WATCHER = -1;

/** What a watcher has guessed, and won once that is known, by round. */
type Ledger = Record<number, { order: number[]; points?: number }>;

export const Play = ({ view }: { view: View<Types> }): VNode | null =>
  view.scio && <Watching view={view} scio={view.scio} />;

function Watching({ view, scio }: RoundProps): VNode {
  const ledger = draft<Ledger>("watching", `${view.code} ${scio.started_in}`);
  const order = ledger.value?.[scio.round]?.order ?? [];
  const { scoring } = view.settings;
  const points = scio.result && isWhole(order) ? pointsFor(scoring, order, scio.result.answer) : undefined;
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
            {isWhole(order) ? t("guessKept") : t(view.phase === "vote" ? "rankThem" : "discardThem", candidate)}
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
  if (!scio.result || points === undefined || !isWhole(order)) return scio;
  const guesses = [{ seat: WATCHER, order, points }, ...scio.result.guesses];
  return { ...scio, result: { ...scio.result, guesses } };
}
