import type { VNode } from "preact";
import { TakeOver } from "../../../room/controls/TakeOver.tsx";
import { useOverdue } from "../../../room/patience.ts";
import { awaited } from "../../../room/players.ts";
import { list } from "../../../text/format.ts";
import { t as site } from "../../../text/site.ts";
import { Confirm } from "../../../ui/dialogs/Confirm.tsx";
import { AllSaid } from "../parts/Said.tsx";
import { Sprite } from "../parts/Sprite.tsx";
import type { SeatProps } from "../props.ts";

interface Props extends SeatProps {
  /** The move that stops the waiting, if there is one, and what to ask before it. */
  action?: "next" | "score";
  question?: string;
  /** The host need not wait for the patience. */
  hostMay?: boolean;
  /** A sprite for a screen that has nothing else on it. Typed clues take its place. */
  emblem?: string;
}

/** Whom the table is waiting for, and in time a way to go on without them. */
export function Waiting({ view, game, player, action, question = "", hostMay, emblem }: Props): VNode {
  const overdue = useOverdue(view);
  const may = overdue || (hostMay && player.hosts);
  return (
    <>
      {emblem && <AllSaid view={view} game={game} />}
      {emblem && game.clues.length === 0 && (
        <div class="emblem">
          <Sprite name={emblem} size={7} />
        </div>
      )}
      <footer class="actions">
        <p class="waiting" role="status">
          {site("waitingFor", { names: list(awaited(view), 3) })}
        </p>
        {may && action && (
          <Confirm label={site("goOn")} question={question} onYes={() => player.act(action, { turn: view.turn })} />
        )}
        {overdue && !action && !player.hosts && <TakeOver player={player} />}
      </footer>
    </>
  );
}
