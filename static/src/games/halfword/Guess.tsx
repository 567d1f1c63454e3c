import type { VNode } from "preact";
import { turnDraft } from "../../room/choice.tsx";
import { LANGUAGES } from "../../text/language.ts";
import { Confirm } from "../../ui/Confirm.tsx";
import { DraftInput } from "../../ui/DraftInput.tsx";
import { Form } from "../../ui/Form.tsx";
import type { SeatProps } from "./props.ts";
import { AllSaid } from "./Said.tsx";
import { t } from "./text.ts";
import { Waiting } from "./Waiting.tsx";

export function Guess(props: SeatProps): VNode {
  const { view, game, player } = props;
  if (game.actor !== player.seat)
    return <Waiting {...props} emblem="role-mr_white" action="next" question={t("goOnGuess")} />;
  const submit = async (fields: FormData): Promise<void> => {
    await player.act("guess", { turn: view.turn, word: String(fields.get("word")) });
  };
  const { settings } = view;
  const words = settings.game === "halfword" && settings.own_pairs === 0 ? settings.words : undefined;
  return (
    <>
      <Form class="card" action={t("guess")} onSubmit={submit}>
        <label>
          {t("yourGuess")}
          {words && ` (${LANGUAGES[words]})`}
          <DraftInput
            draft={turnDraft(props)}
            name="word"
            readOnly={player.busy.value}
            maxLength={60}
            pattern=".*\S.*"
            dir="auto"
            autocapitalize="none"
            enterkeyhint="send"
          />
        </label>
      </Form>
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
