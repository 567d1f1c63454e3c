import type { ComponentChildren, VNode } from "preact";
import { isDone, playerAt } from "../../../room/players.ts";
import { Heading } from "../../../ui/page/Heading.tsx";
import type { GameProps } from "../props.ts";
import { t } from "../text.ts";
import { areTyped, Clues } from "./Clues.tsx";
import { Ending } from "./Ending.tsx";
import { News } from "./News.tsx";
import { undercoverAreHunted } from "./Rules.tsx";
import { Said } from "./Said.tsx";
import { Sprite } from "./Sprite.tsx";
import { Verdict } from "./Verdict.tsx";

interface Props extends GameProps {
  /** The reader's. */
  seat?: number;
  /** For one phone, which has no host to speak of. */
  text?: string;
  endedText?: string;
  /** For the ending, below its words. */
  children?: ComponentChildren;
}

/** What everybody sees of a phase, on a phone and on the big screen. */
export function PhaseSummary({ view, game, seat, text: ownText, endedText, children }: Props): VNode {
  if (game.result)
    return (
      <Ending view={view} game={game} result={game.result} endedText={endedText}>
        {children}
      </Ending>
    );
  const [mood, title, text] = headline({ view, game }, seat);
  return (
    <>
      <div class="headline">
        <Sprite name={`half-${mood}`} size={4.2} />
        <div>
          <Heading>{title}</Heading>
          {text && <p>{ownText ?? text}</p>}
        </div>
      </div>
      <News view={view} game={game} />
      {view.phase === "deal" && !undercoverAreHunted(view) && <p class="note sides-moved">{t("sidesMoved")}</p>}
      {view.phase === "clues" && <Clues view={view} game={game} seat={seat} />}
      {view.phase === "verdict" && <Verdict view={view} game={game} />}
    </>
  );
}

function headline({ view, game }: GameProps, seat: number | undefined): [mood: string, title: string, text?: string] {
  const [actor, acts] = [playerAt(view, game.actor), seat === game.actor];
  if (game.decision) {
    const task = game.decision === "revenger" ? "youAvenge" : "youDecide";
    return ["sneaky", t(`${game.decision}Decides`, actor), acts ? t(task) : t("theyDecide", actor)];
  }
  switch (view.phase) {
    case "deal":
      return [isDone(view, seat) ? "happy" : "idle", t("dealTitle"), t("dealText")];
    case "clues":
      return ["talking", t("cluesTitle"), t(areTyped(view) ? "cluesTyped" : "cluesText")];
    case "vote":
      return ["thinking", t(game.runoff ? "runoffTitle" : "voteTitle"), t(`${game.voting}Text`)];
    case "guess":
      return ["sneaky", t("guessTitle"), acts ? t("youGuess") : t("theyGuess", actor)];
    default:
      return ["shocked", t("verdictTitle")];
  }
}

/** Who is out, and what they were. */
export function OutList({ view, game }: GameProps): VNode | null {
  if (game.out.length === 0 || game.result || view.phase === "verdict") return null;
  return (
    <ul class="gone" aria-label={t("out")}>
      {game.out.map(({ seat, role }) => (
        <li key={seat}>
          <Sprite name={`role-${role}`} size={1.5} label={t(role)} />
          <Said view={view} game={game} seat={seat} />
        </li>
      ))}
    </ul>
  );
}
