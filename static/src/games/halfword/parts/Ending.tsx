import type { ComponentChildren, VNode } from "preact";
import type { View } from "../../../api/room.ts";
import { playerAt, wasRemoved } from "../../../room/players.ts";
import { isolated } from "../../../text/format.ts";
import { Name } from "../../../ui/Name.tsx";
import { Heading } from "../../../ui/page/Heading.tsx";
import type { GameProps } from "../props.ts";
import { t } from "../text.ts";
import type { Ending as Result, Types } from "../types.ts";
import { LargeText } from "./LargeText.tsx";
import { Sprite } from "./Sprite.tsx";

export const TITLES = { none: "ended", table: "tableWins", hunted: "huntedWin", mr_white: "whiteWins" } as const;

interface Props extends GameProps {
  result: Result;
  endedText?: string;
  children?: ComponentChildren;
}

/** The winners, both words, and what everybody was. */
export function Ending({ view, game, result, endedText, children }: Props): VNode {
  const { winner, points } = result;
  return (
    <div class="ending">
      <div class="triumph">
        <Sprite name={winner ? `win-${winner}` : "half-shocked"} size={winner ? 12.5 : 6} />
        <div>
          <Heading>{t(TITLES[winner ?? "none"])}</Heading>
          <p class="soft">{why(view, result, endedText)}</p>
        </div>
      </div>
      <dl class="both-words">
        {(["civilian", "undercover"] as const).map((role) => (
          <div key={role}>
            <dt>
              <Sprite name={`role-${role}`} size={1.5} /> {t(role)}
            </dt>
            <dd>
              <LargeText text={result[`${role}_word`]} translate={false} />
            </dd>
          </div>
        ))}
      </dl>
      {children}
      <ul class={`names unmasked ${points.length > 7 ? "many" : ""}`} aria-label={t("thisGame")}>
        {[...points]
          .sort((a, b) => b.points - a.points)
          .map(({ seat, role, special, guess, points, special_points: extra }) => (
            <li key={seat}>
              <Sprite name={`role-${role}`} size={1.5} label={t(role)} />
              <p>
                <Name of={playerAt(view, seat)} />
                {guess && !wasRemoved(view, seat) && (
                  <small class="soft">
                    {t(view.winners.includes(seat) && winner === "mr_white" ? "guessed" : "guessedWrong", {
                      word: isolated(guess),
                    })}
                  </small>
                )}
                {!guess && role === "mr_white" && !game.playing.includes(seat) && (
                  <small class="soft">{t("didNotGuess")}</small>
                )}
                {special && !!extra && (
                  <small class="soft items">
                    {points !== extra && `${t("forTheWin")} ${signed(points - extra)} · `}
                    {t(special)} {signed(extra)}
                  </small>
                )}
              </p>
              {special && <Sprite name={`special-${special}`} size={1.5} label={t(special)} />}
              {view.winners.includes(seat) && <Sprite name="crown" size={1.5} />}
              {points === 0 && !game.playing.includes(seat) ? (
                <small class="soft">{t("out")}</small>
              ) : (
                <b>{signed(points)}</b>
              )}
            </li>
          ))}
      </ul>
    </div>
  );
}

export const signed = (points: number): string => (points > 0 ? `+${points}` : String(points).replace("-", "−"));

function why(view: View<Types>, { why }: Result, endedText = t("hostEnded")): string {
  if (why === "ended_by_host") return endedText;
  if (why === "left_in_deal") return t("unplayed");
  if (why === "right_guess") return t("whiteWon", playerAt(view, view.winners[0] ?? null));
  const outcome = t(
    ({ hunted_out: "tableWon", nobody_left: "nobodyLeft", too_few_of_table: "huntedWon" } as const)[why],
  );
  const last = view.halfword?.out.at(-1);
  return last?.cause === "leaving" ? `${t("hasLeft", playerAt(view, last.seat))} ${outcome}` : outcome;
}
