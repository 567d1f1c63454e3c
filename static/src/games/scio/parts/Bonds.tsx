import type { VNode } from "preact";
import type { View } from "../../../api/room.ts";
import { playerAt, scorers } from "../../../room/players.ts";
import { decimal, list } from "../../../text/format.ts";
import { Avatar } from "../../../ui/Avatar.tsx";
import { Name } from "../../../ui/Name.tsx";
import type { RoundProps } from "../round.ts";
import { t } from "../text.ts";
import type { Bond, Types } from "../types.ts";

export const average = (bond: Bond): number => bond.points / bond.guesses;

/** For each candidate, all who guessed them best; the closest first. */
export function closest(bonds: Bond[]): { best: Bond; guessers: number[] }[] {
  const sorted = bonds.filter(({ points }) => points > 0).sort((a, b) => average(b) - average(a));
  return sorted
    .filter((bond) => bond === sorted.find(({ candidate }) => candidate === bond.candidate))
    .map((best) => ({
      best,
      guessers: sorted
        .filter((bond) => bond.candidate === best.candidate && average(bond) === average(best))
        .map(({ guesser }) => guesser),
    }));
}

export function bondText(view: View<Types>, candidate: number, guessers: number[], mostNames: number): string {
  const guesser = list(
    guessers.map((seat) => playerAt(view, seat)),
    mostNames,
  );
  return t(guessers.length > 1 ? "know" : "knows", { guesser, name: playerAt(view, candidate).name });
}

/** The big screen has room for `most` lines of two guessers each. A phone lists all. */
export function Bonds({ view, scio, most }: RoundProps & { most?: number }): VNode {
  return (
    <>
      <div>
        <h2>{t("bonds")}</h2>
        <p class="soft">{t("average")}</p>
      </div>
      <ul class="bonds">
        {closest(scio.bonds)
          .slice(0, most)
          .map(({ best, guessers }) => {
            const candidate = playerAt(view, best.candidate);
            return (
              <li key={best.candidate}>
                <Avatar player={playerAt(view, best.guesser)} />
                <Avatar player={candidate} />
                <p>{bondText(view, candidate.seat, guessers, most ? 2 : guessers.length)}</p>
                <b>{decimal(average(best))}</b>
              </li>
            );
          })}
      </ul>
    </>
  );
}

export function Matrix({ view, scio }: RoundProps): VNode {
  const top = Math.max(1, ...scio.bonds.map(average));
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls sideways, and must do so by keyboard
    <section class="matrix" tabIndex={0} aria-label={t("allPairs")}>
      <p>{t("matrixHint")}</p>
      <table>
        <tbody>
          <tr>
            <td />
            {scorers(view).map((candidate, place) => (
              <th key={candidate.seat} scope="col">
                <Avatar player={candidate} number={place + 1} />
                <Name of={candidate} class="unseen" />
              </th>
            ))}
          </tr>
          {scorers(view).map((guesser, place) => (
            <tr key={guesser.seat}>
              <th scope="row">
                <span>
                  <Name of={guesser} />
                  <Avatar player={guesser} number={place + 1} />
                </span>
              </th>
              {scorers(view).map(({ seat }) => {
                const bond = scio.bonds.find((bond) => bond.guesser === guesser.seat && bond.candidate === seat);
                return (
                  <td key={seat} style={bond && { "--heat": average(bond) / top }}>
                    {bond ? decimal(average(bond)) : "–"}
                  </td>
                );
              })}
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}
