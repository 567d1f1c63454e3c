import type { VNode } from "preact";
import { Outdated, turnDraft, useChoice } from "../../../room/controls/choice.tsx";
import { useOverdue } from "../../../room/patience.ts";
import { awaited, playerAt, plays } from "../../../room/players.ts";
import { list } from "../../../text/format.ts";
import { t as site } from "../../../text/site.ts";
import { Ranker } from "../parts/Ranker.tsx";
import { PlayersTimer } from "../parts/Timer.tsx";
import { isWhole, letter, type PhoneProps } from "../round.ts";
import { t } from "../text.ts";
import { StopWaiting } from "./StopWaiting.tsx";

export function Vote(props: PhoneProps): VNode {
  const { view, scio, player } = props;
  const { turn } = view;
  const unsent = turnDraft<number[]>(props);
  const choice = useChoice(props, unsent, (order) => isWhole(order) && ["vote", { turn, order }]);
  const { shown: order = [], sent = [], isSent } = choice;
  const overdue = useOverdue(view);
  const isPlaying = plays(view, player.seat);
  const waits = isSent || !isPlaying;
  const task = !isPlaying ? "rankTv" : player.seat === scio.candidate ? "rankYou" : "rankThem";
  const prompt = t(task, playerAt(view, scio.candidate));

  return (
    <>
      <p class="prompt ranking" aria-live="polite">
        {choice.isOutdated ? <Outdated counts={sent.map(letter).join(" ")} /> : isSent ? t("sent") : prompt}
      </p>
      {!!view.settings.timer && <PlayersTimer {...props} unsent={isSent ? [] : order} />}
      <Ranker scio={scio} order={order} onChange={isPlaying ? choice.choose : undefined} />
      <footer class="actions">
        <div role="status">
          {waits && <p class="waiting">{site("waitingFor", { names: list(awaited(view), 3) })}</p>}
        </div>
        {waits && overdue && <StopWaiting {...props} />}
        {!waits && choice.button(t("ok"))}
      </footer>
    </>
  );
}
