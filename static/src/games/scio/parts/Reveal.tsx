import type { ComponentChildren, VNode } from "preact";
import { useEffect } from "preact/hooks";
import { noteSeen } from "../../../browser/seen.ts";
import { playerAt, plays } from "../../../room/players.ts";
import { Avatar } from "../../../ui/Avatar.tsx";
import { Confetti } from "../../../ui/Confetti.tsx";
import { Icon } from "../../../ui/Icon.tsx";
import { Name } from "../../../ui/Name.tsx";
import type { RoundProps } from "../round.ts";
import { t } from "../text.ts";
import type { Guess, Ranking } from "../types.ts";
import { Place } from "./Ranker.tsx";
import { Credits, Tile } from "./Tile.tsx";
import "./reveal.css";

const BEAT_MS = 800;
/** The answer turns over from fourth to first, one to a beat, and the points come on the fifth. */
export const REVEAL_MS = 5 * BEAT_MS;

const onBeat = (place: number): Record<string, string> => ({ "--beat": `${(4 - place) * BEAT_MS}ms` });

interface Props extends RoundProps {
  /** The reader's, if they have one. Their guess comes first, and the rest in seat order. */
  seat?: number;
  children?: ComponentChildren;
}

export function Reveal({ view, scio, seat, children }: Props): VNode | null {
  // Every screen that shows a question remembers it, since any of them may make next week's room.
  useEffect(() => noteSeen(view.game, scio.question.id), [scio.question.id]);
  if (!scio.result) return null;
  const { answer, candidate_points: points } = scio.result;
  const guesses = [...scio.result.guesses].sort((a, b) => Number(b.seat === seat) - Number(a.seat === seat));
  const candidate = playerAt(view, scio.candidate);
  const own = seat === candidate.seat;
  const celebrated = guesses.filter((guess) => seat === undefined || own || guess.seat === seat);

  return (
    <div class="reveal" style={{ "--finale": `${REVEAL_MS}ms` }}>
      <ol
        class={scio.question.category ? "answer" : "answer words"}
        aria-label={own ? t("yourOrder") : t("theirOrder", candidate)}
      >
        {answer.map((position, place) => (
          <li key={position} style={onBeat(place)} data-place={place + 1}>
            <Tile scio={scio} position={position} enlargeable={seat !== undefined}>
              <Place place={place + 1} />
            </Tile>
          </li>
        ))}
      </ol>
      <Credits scio={scio} />
      <p class="why">{own ? t("whyYou") : t("whyThem", candidate)}</p>
      {guesses.length === 0 && <p class="prompt">{t("noGuesses")}</p>}
      {seat !== undefined && plays(view, seat) && !own && guesses.length > 0 && guesses[0]?.seat !== seat && (
        <p class="prompt">{t("notRanked")}</p>
      )}
      <ul class={guesses.length > 4 ? "guesses many" : "guesses"} aria-label={t("guesses")}>
        {guesses.map((guess) => (
          <GuessRow key={guess.seat} view={view} scio={scio} guess={guess} answer={answer} own={guess.seat === seat} />
        ))}
      </ul>
      {points !== null && <p class="mean">{t("mean", { ...candidate, points })}</p>}
      {children}
      {celebrated.some(({ order }) => order.join() === answer.join()) && <Confetti />}
    </div>
  );
}

function GuessRow(props: RoundProps & { guess: Guess; answer: Ranking; own: boolean }): VNode {
  const { view, scio, guess, answer, own } = props;
  const guesser = playerAt(view, guess.seat);
  const perfect = guess.order.join() === answer.join();
  return (
    <li class={own ? "own" : ""}>
      <Avatar player={guesser} />
      <Name of={guesser} />
      <div class="guess">
        <ol>
          {guess.order.map((position, place) => (
            <li key={position} class={position === answer[place] ? "right" : "wrong"} style={onBeat(place)}>
              <Tile scio={scio} position={position} class="mini" />
              {position === answer[place] && <Icon name="tick" label={t("right")} />}
            </li>
          ))}
        </ol>
        <b
          class={`points ${perfect ? "perfect" : ""}`}
          role="img"
          aria-label={`${perfect ? t("perfect") : ""} ${t("points", { count: guess.points })}`}
        >
          +{guess.points}
        </b>
      </div>
    </li>
  );
}
