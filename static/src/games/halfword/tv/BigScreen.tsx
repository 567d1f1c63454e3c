import type { VNode } from "preact";
import type { View } from "../../../api/room.ts";
import { playerAt } from "../../../room/players.ts";
import { breakable } from "../../../text/format.ts";
import { Name } from "../../../ui/Name.tsx";
import { Heading } from "../../../ui/page/Heading.tsx";
import { areTyped, Clues, Hourglass } from "../parts/Clues.tsx";
import { News } from "../parts/News.tsx";
import { OutList, PhaseSummary } from "../parts/PhaseSummary.tsx";
import { Roles, Sides } from "../parts/Rules.tsx";
import { AllSaid, Options, shownClues } from "../parts/Said.tsx";
import { Sprite } from "../parts/Sprite.tsx";
import type { GameProps } from "../props.ts";
import { useSeenPair } from "../seen.ts";
import { t } from "../text.ts";
import type { Types } from "../types.ts";
import "./big-screen.css";
import "./big-screen-tight.css";

export const revealsIn = "verdict";
export const suspenseMs = 0;

/** Halfword on the big screen. */
export function Play({ view }: { view: View<Types> }): VNode | null {
  useSeenPair(view);
  const game = view.halfword;
  if (!game) return null;
  const table = { view, game };
  return (
    <div class={`pixel-stage in-${view.phase}`}>
      {view.phase === "clues" ? <Spotlight {...table} /> : <PhaseSummary {...table} />}
      {view.phase === "deal" && (
        <div class="dealing">
          <Sprite name="card-back" size={14} />
          <div class="stack">
            <Roles />
            <Sides view={view} />
            <p class="soft">{t("cast", game.cast)}</p>
          </div>
        </div>
      )}
      {view.phase === "guess" &&
        (game.clues.length > 0 ? <AllSaid {...table} /> : <Sprite name="role-mr_white" size={11} />)}
      <Options {...table} />
      {view.phase === "vote" && game.voting === "secret" && <Ballots {...table} />}
      <OutList {...table} />
    </div>
  );
}

/** The speaker, the clue that was typed last, and who comes next. */
function Spotlight({ view, game }: GameProps): VNode {
  const last = shownClues({ view, game })
    .filter(({ round }) => round === game.round)
    .at(-1);
  return (
    <>
      <div class="spotlight">
        <Sprite name={game.speaker === null ? "half-thinking" : "half-talking"} size={8} />
        <div>
          <Heading>{t("cluesTitle")}</Heading>
          <div role="status">
            <p key={game.speaker} class="speaker pixels">
              {game.speaker === null ? t("allSpoken") : <Name of={playerAt(view, game.speaker)} />}
            </p>
          </div>
          <p class="soft">
            {game.speaker === null
              ? t("callsVote", playerAt(view, view.host))
              : t(areTyped(view) ? "isTyping" : "isSpeaking")}
          </p>
        </div>
        {game.speaker !== null && <Hourglass view={view} game={game} />}
      </div>
      {last && (
        <p key={last.seat} class="bubble">
          <Name of={playerAt(view, last.seat)} />
          <q dir="auto" translate={false}>
            {breakable(last.text)}
          </q>
        </p>
      )}
      <News view={view} game={game} />
      <Clues view={view} game={game} timed={false} />
    </>
  );
}

/** One for each voter, lit as they come in. */
function Ballots({ view, game }: GameProps): VNode {
  const [counted, voters] = [view.players.filter(({ done }) => done).length, game.voters.length];
  return (
    <p class="ballots" role="img" aria-label={t("counted", { counted, voters })}>
      {game.voters.map((_, place) => (
        <span key={place} class={place < counted ? "cast" : ""}>
          <Sprite name="ballot" size={2} />
        </span>
      ))}
    </p>
  );
}
