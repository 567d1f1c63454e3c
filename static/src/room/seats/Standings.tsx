import type { VNode } from "preact";
import type { Standing } from "../../api/types.ts";
import { Avatar } from "../../ui/Avatar.tsx";
import { Name } from "../../ui/Name.tsx";
import { ranked } from "../ranks.ts";
import "./members.css";

/** The players by score, leaving out the first `from`. */
export function Standings({ players, from = 0 }: { players: Standing[]; from?: number }): VNode | null {
  const shown = ranked(players).slice(from);
  if (shown.length === 0) return null;
  return (
    <ol class="members">
      {shown.map((player) => (
        <li key={player.seat}>
          <small>{player.rank}</small>
          <Avatar player={player} />
          <Name of={player} />
          <b>{player.score}</b>
        </li>
      ))}
    </ol>
  );
}
