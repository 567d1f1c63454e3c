import type { VNode } from "preact";
import { turnDraft } from "../../../room/controls/choice.tsx";
import { MoveButton } from "../../../room/controls/MoveButton.tsx";
import { NextButton } from "../../../room/controls/NextButton.tsx";
import { useLeads } from "../../../room/patience.ts";
import { isDone, playerAt } from "../../../room/players.ts";
import { areTyped } from "../parts/Clues.tsx";
import type { SeatProps } from "../props.ts";
import { t } from "../text.ts";
import { WordForm } from "./WordForm.tsx";

/** What a player can do while the clues are given. */
export function Speaking(props: SeatProps): VNode {
  const { view, game, player } = props;
  const { speaker } = game;
  const { turn } = view;
  const leads = useLeads(props);
  const typed = turnDraft<string>(props);
  const speaks = speaker === player.seat;
  // Somebody who was skipped in mid-sentence may finish it.
  const types = areTyped(view) && (speaks || (!!typed.value && isDone(view, player.seat)));
  const send = async (text: string): Promise<void> => {
    if (await player.act("clue", { turn, text })) typed.value = undefined;
  };
  if (speaker === null && !types) {
    return <NextButton {...props} label={t("callVote")} waiting={t("callsVote", playerAt(view, view.host))} />;
  }
  return (
    <footer class="actions">
      {types && <WordForm action={t("sendClue")} label={t("yourClue")} draft={typed} maxLength={40} onSend={send} />}
      {speaks && !types && (
        <MoveButton {...props} move={["clue", { turn }]}>
          {t("clueGiven")}
        </MoveButton>
      )}
      <div role="status">{!speaks && !types && <p class="waiting">{t("speaks", playerAt(view, speaker))}</p>}</div>
      {leads && (
        <div class="row">
          {/* Both are new with each speaker, so that a double tap on one lands on neither. */}
          {speaker !== null && !speaks && <SkipButton key={speaker} {...props} speaker={speaker} />}
          <MoveButton key={`after ${speaker}`} {...props} class="small" move={["next", { turn }]} notForMs={1000}>
            {t("callVote")}
          </MoveButton>
        </div>
      )}
    </footer>
  );
}

const SkipButton = ({ speaker, ...props }: SeatProps & { speaker: number }): VNode => (
  <MoveButton {...props} class="small" move={["clue", { turn: props.view.turn, skip: speaker }]}>
    {t("skip", playerAt(props.view, speaker))}
  </MoveButton>
);
