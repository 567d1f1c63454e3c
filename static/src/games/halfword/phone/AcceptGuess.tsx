import type { VNode } from "preact";
import { playerAt } from "../../../room/players.ts";
import { isolated } from "../../../text/format.ts";
import { Confirm } from "../../../ui/dialogs/Confirm.tsx";
import type { SeatProps } from "../props.ts";
import { t } from "../text.ts";

/** The guesses that did not count. The host can overrule each. */
export function AcceptGuess({ view, game, player }: SeatProps): VNode {
  const missed = game.result?.points.filter(
    ({ seat }) => !(game.result?.winner === "mr_white" && view.winners.includes(seat)),
  );
  return (
    <>
      {missed?.map(({ seat, guess }) => {
        const told = { name: playerAt(view, seat).name, word: isolated(guess ?? "") };
        return (
          guess &&
          player.hosts && (
            <Confirm
              key={seat}
              class="small"
              label={t("accept", told)}
              question={t("acceptAsk", told)}
              onYes={() => player.act("host", { turn: view.turn, accept_guess: seat })}
            />
          )
        );
      })}
    </>
  );
}
