import type { VNode } from "preact";
import { turnDraft } from "../../../room/controls/choice.tsx";
import { Confirm } from "../../../ui/dialogs/Confirm.tsx";
import type { SeatProps } from "../props.ts";
import { t } from "../text.ts";
import { SeatPicker, Send } from "./SeatPicker.tsx";
import { Waiting } from "./Waiting.tsx";

export function Decide(props: SeatProps): VNode {
  const { view, game, player } = props;
  const picked = turnDraft<number>(props);
  if (game.actor !== player.seat)
    return <Waiting {...props} emblem={`special-${game.decision}`} action="next" question={t("goOnDecide")} />;
  const target = game.options.find((seat) => seat === picked.value);
  return (
    <>
      <SeatPicker {...props} options={game.options} picked={[target]} onPick={(seat) => (picked.value = seat)} />
      <Confirm
        class="plain"
        label={t("drawLots")}
        question={t("goOnDecide")}
        onYes={() => player.act("next", { turn: view.turn })}
      />
      <Send {...props} target={target} />
    </>
  );
}
