import type { VNode } from "preact";
import { MAX_PLAYERS } from "../../api/constants.ts";
import type { View } from "../../api/room.ts";
import { list } from "../../text/format.ts";
import { t } from "../../text/site.ts";

/** Whose secrets have been opened again on a phone that is passed round. Whoever did not do it themselves will notice. */
export function SecondLooks({ players }: { players: Pick<View["players"][number], "name" | "looked">[] }): VNode {
  const names = players
    .filter(({ looked }) => looked)
    .map(({ name, looked }) => ({ name: looked === 1 ? name : `${name} ×${looked}` }));
  return (
    <div role="status">
      {names.length > 0 && <p class="looked">{t("looked", { names: list(names, MAX_PLAYERS) })}</p>}
    </div>
  );
}
