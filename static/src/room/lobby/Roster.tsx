import type { VNode } from "preact";
import type { View } from "../../api/room.ts";
import { t } from "../../text/site.ts";
import { Avatar } from "../../ui/Avatar.tsx";
import { Name } from "../../ui/Name.tsx";

/** Who is in the lobby. */
export function Roster({ view }: { view: View }): VNode {
  return (
    <ul class="roster" aria-label={t("players")} aria-live="polite">
      {view.players.map((player) => (
        <li key={player.seat}>
          <Avatar player={player} />
          <Name of={player} />
          {player.seat === view.host && <small>{t("host")}</small>}
          {!player.plays && <small class="soft">{t("notPlaying")}</small>}
        </li>
      ))}
    </ul>
  );
}
