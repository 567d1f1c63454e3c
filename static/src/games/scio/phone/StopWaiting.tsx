import type { VNode } from "preact";
import { isDone } from "../../../room/players.ts";
import { t as site } from "../../../text/site.ts";
import { Confirm } from "../../../ui/dialogs/Confirm.tsx";
import type { PhoneProps } from "../round.ts";
import { t } from "../text.ts";

/** Stops waiting: it scores the round if the candidate has ranked, and otherwise drops it. */
export function StopWaiting({ view, scio, player, inMenu }: PhoneProps & { inMenu?: boolean }): VNode {
  const ranked = isDone(view, scio.candidate);
  return (
    <Confirm
      label={inMenu ? t(ranked ? "revealNow" : "skip") : site("goOn")}
      question={t(ranked ? "goOnScore" : "goOnDrop")}
      onYes={() => player.act(ranked ? "score" : "next", { turn: view.turn })}
    />
  );
}
