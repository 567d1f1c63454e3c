import type { VNode } from "preact";
import { turnDraft } from "../../../room/controls/choice.tsx";
import { nameOf } from "../../../text/language.ts";
import { Confirm } from "../../../ui/dialogs/Confirm.tsx";
import { AllSaid } from "../parts/Said.tsx";
import type { SeatProps } from "../props.ts";
import { t } from "../text.ts";
import { Waiting } from "./Waiting.tsx";
import { WordForm } from "./WordForm.tsx";

export function Guess(props: SeatProps): VNode {
  const { view, game, player } = props;
  if (game.actor !== player.seat)
    return <Waiting {...props} emblem="role-mr_white" action="next" question={t("goOnGuess")} />;
  const { settings } = view;
  const words = settings.own_pairs === 0 ? settings.words : undefined;
  return (
    <>
      <WordForm
        class="card"
        action={t("guess")}
        label={words ? `${t("yourGuess")} (${nameOf(words)})` : t("yourGuess")}
        draft={turnDraft(props)}
        maxLength={60}
        autocapitalize="none"
        onSend={(word) => player.act("guess", { turn: view.turn, word })}
      />
      <AllSaid view={view} game={game} />
      <Confirm
        class="plain"
        label={t("giveUp")}
        question={t("goOnGuess")}
        onYes={() => player.act("next", { turn: view.turn })}
      />
    </>
  );
}
