import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { turnDraft } from "../../../room/controls/choice.tsx";
import { YesOrNo } from "../../../ui/dialogs/Confirm.tsx";
import type { SeatProps } from "../props.ts";
import { VotingChoices } from "../settings/VotingChoices.tsx";
import { t } from "../text.ts";
import type { Voting } from "../types.ts";

/** For the menu in mid-game. It asks first if there are ballots or counts to lose. */
export function VotingSwitch({ onSwitch, ...props }: SeatProps & { onSwitch(voting: Voting): void }): VNode {
  const { view, game } = props;
  const wanted = useSignal<Voting | undefined>(undefined);
  const costs = view.phase === "vote" && (view.players.some(({ done }) => done) || !!turnDraft(props).value);
  const voting = wanted.value;
  return (
    <>
      <VotingChoices chosen={voting ?? game.voting} onPick={costs ? (way) => (wanted.value = way) : onSwitch} />
      {voting && (
        <YesOrNo
          label={t(voting)}
          question={t("switchAsk")}
          onYes={() => onSwitch(voting)}
          onClose={() => (wanted.value = undefined)}
        />
      )}
    </>
  );
}
