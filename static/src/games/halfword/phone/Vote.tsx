import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { Outdated, turnDraft, useChoice } from "../../../room/controls/choice.tsx";
import { MoveButton } from "../../../room/controls/MoveButton.tsx";
import { useLeads } from "../../../room/patience.ts";
import { playerAt } from "../../../room/players.ts";
import { isolated } from "../../../text/format.ts";
import { togglePick } from "../../../ui/forms/toggle-pick.ts";
import { Said } from "../parts/Said.tsx";
import type { SeatProps } from "../props.ts";
import { t } from "../text.ts";
import { SeatPicker, Send } from "./SeatPicker.tsx";
import { Waiting } from "./Waiting.tsx";

export function Vote(props: SeatProps): VNode {
  const { game } = props;
  const enters = useLeads(props);
  if (game.voting === "secret") return <Ballot {...props} />;
  if (!enters) return <Waiting {...props} emblem="ballot" />;
  return game.voting === "hands" ? <Hands {...props} /> : <Outcome {...props} />;
}

function Ballot(props: SeatProps): VNode {
  const { view, game, player } = props;
  // A ballot is one tap, and is not kept as a draft: on one phone the next hand must find nothing of it.
  const choice = useChoice(props, useSignal<number | undefined>(undefined), (target) => [
    "vote",
    { turn: view.turn, target },
  ]);
  const { shown, sent = null, isSent } = choice;
  const cast = view.players.filter(({ done }) => done).length;
  const waiting = (
    <Waiting
      {...props}
      emblem={game.voters.includes(player.seat) ? undefined : "ballot"}
      action={cast ? "score" : undefined}
      question={t("goOnVote")}
      hostMay={game.closable}
    />
  );
  if (!game.voters.includes(player.seat)) return waiting;
  const options = game.options.filter((seat) => seat !== player.seat);
  return (
    <>
      <SeatPicker {...props} options={options} picked={[shown]} onPick={choice.choose} />
      {isSent && <p class="note">{t("voted")}</p>}
      {choice.isOutdated && <Outdated counts={isolated(playerAt(view, sent).name)} />}
      {isSent ? (
        waiting
      ) : (
        <footer class="actions">
          {choice.button(shown === undefined ? t("pickOne") : t("voteFor", playerAt(view, shown)))}
        </footer>
      )}
    </>
  );
}

/** The host picks one seat, or several that are tied. */
function Outcome(props: SeatProps): VNode {
  const unsent = turnDraft<number[]>(props);
  const picked = unsent.value ?? [];
  const toggle = (seat: number): void => {
    unsent.value = togglePick(picked, seat);
  };
  return (
    <>
      <SeatPicker {...props} options={props.game.options} picked={picked} onPick={toggle} />
      {picked.length > 1 ? (
        <footer class="actions">
          <MoveButton {...props} move={["vote", { turn: props.view.turn, tied: picked }]}>
            {t("tied")}
          </MoveButton>
        </footer>
      ) : (
        <Send {...props} target={picked[0]} />
      )}
    </>
  );
}

function Hands(props: SeatProps): VNode {
  const { view, game } = props;
  const counts = turnDraft<Record<number, number>>(props);
  const hands = game.options.map((seat) => ({ seat, count: counts.value?.[seat] ?? 0 }));
  const [counted, voters] = [hands.reduce((sum, { count }) => sum + count, 0), game.voters.length];
  const set = (seat: number, count: number): void => {
    counts.value = { ...counts.value, [seat]: count };
  };
  return (
    <>
      <ul class={`names ${hands.length > 7 ? "many counters" : ""}`}>
        {hands.map(({ seat, count }) => (
          <li key={seat} class="counter" data-repeats>
            <Said view={view} game={game} seat={seat} />
            <button
              type="button"
              aria-label={t("fewer", playerAt(view, seat))}
              disabled={count === 0}
              onClick={() => set(seat, count - 1)}
            >
              −
            </button>
            <output>{count}</output>
            <button
              type="button"
              aria-label={t("oneMore", playerAt(view, seat))}
              disabled={counted === voters || count === voters - 1}
              onClick={() => set(seat, count + 1)}
            >
              +
            </button>
          </li>
        ))}
      </ul>
      <footer class="actions">
        <MoveButton {...props} move={counted > 0 && ["vote", { turn: view.turn, hands }]}>
          {t("confirm")} · {t("counted", { counted, voters })}
        </MoveButton>
      </footer>
    </>
  );
}
