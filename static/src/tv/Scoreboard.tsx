import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import type { View } from "../api/room.ts";
import { isDone, scorers } from "../room/players.ts";
import { ranked } from "../room/ranks.ts";
import { t } from "../text/site.ts";
import { Avatar } from "../ui/Avatar.tsx";
import { Icon } from "../ui/Icon.tsx";
import { Name } from "../ui/Name.tsx";
import { prefersStillness, useAfter } from "../ui/timing.ts";

interface Props {
  view: View;
  /** How long into this turn the old scores stay up, so that they do not give the reveal away. */
  suspenseMs: number;
}

export function Scoreboard({ view, suspenseMs }: Props): VNode {
  const shown = useRef(scorers(view));
  if (useAfter(suspenseMs, view.turn) || suspenseMs === 0 || prefersStillness()) shown.current = scorers(view);
  return (
    <ol class="scoreboard" aria-label={t("players")}>
      {ranked(shown.current).map((player) => (
        <li key={player.seat}>
          <Avatar player={player} />
          <Name of={player} />
          {view.awaited.includes(player.seat) && <Icon name="dots" label={t("thinking")} />}
          {isDone(view, player.seat) && <Icon name="tick" label={t("done")} />}
          <b>{player.score}</b>
        </li>
      ))}
    </ol>
  );
}
