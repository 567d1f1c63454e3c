import type { VNode } from "preact";
import type { View } from "../../../api/room.ts";
import { playerAt } from "../../../room/players.ts";
import { list } from "../../../text/format.ts";
import { Avatar } from "../../../ui/Avatar.tsx";
import { Confetti } from "../../../ui/Confetti.tsx";
import { Icon } from "../../../ui/Icon.tsx";
import { Name } from "../../../ui/Name.tsx";
import { Heading } from "../../../ui/page/Heading.tsx";
import type { RoundProps } from "../round.ts";
import { t } from "../text.ts";
import type { Types } from "../types.ts";
import { Interrupted } from "./Interrupted.tsx";
import { facesOn, type Step, stepsOf } from "./podium-steps.ts";
import "./podium.css";

/** Winners whose names are longer together are counted in the heading. The podium names them. */
const HEADING_LETTERS = 32;

/** `seat` is the reader's, if they have one. */
export function winnersText(view: View<Types>, seat?: number): string {
  const winners = view.winners.map((winner) => playerAt(view, winner));
  const [first, second] = winners;
  if (!first) return t("nobodyWins");
  if (!second) return first.seat === seat ? t("youWin") : t("wins", first);
  const areFew = winners.length <= 4 && winners.map(({ name }) => name).join("").length <= HEADING_LETTERS;
  return t("shareWin", { names: areFew ? list(winners, 4) : t("players", { count: winners.length }) });
}

export function Podium({ view, scio, seat }: RoundProps & { seat?: number }): VNode {
  const steps = stepsOf(view);
  return (
    <section class="podium">
      <Heading>{winnersText(view, seat)}</Heading>
      <Interrupted view={view} scio={scio} />
      <ol class={`steps-${steps.length}`}>
        {steps.map((step) => (
          <OnStep key={step.rank} step={step} />
        ))}
      </ol>
      {steps.length > 0 && <Confetti />}
    </section>
  );
}

function OnStep({ step }: { step: Step }): VNode {
  const { rank, score, players, areNamed } = step;
  return (
    <li style={{ "--rank": rank }}>
      {rank === 1 && <Icon name="crown" />}
      <div class="faces">
        {facesOn(step).map((player) => (
          <Avatar key={player.seat} player={player} />
        ))}
      </div>
      {areNamed ? (
        <ul class={players.length > 1 ? "standing shared" : "standing"}>
          {players.map((player) => (
            <li key={player.seat}>
              <Name of={player} />
            </li>
          ))}
        </ul>
      ) : (
        <p class="standing">{t("players", { count: players.length })}</p>
      )}
      <p class={`step rank-${rank}`}>
        <b>{rank}</b>
        {t("points", { count: score })}
      </p>
    </li>
  );
}
