import type { VNode } from "preact";
import type { View } from "../../../api/room.ts";
import { awaited, playerAt } from "../../../room/players.ts";
import { list } from "../../../text/format.ts";
import { t as site } from "../../../text/site.ts";
import { Heading } from "../../../ui/page/Heading.tsx";
import { t } from "../text.ts";
import type { Types } from "../types.ts";

/** What everybody may see. The phones show it too. */
export function Play({ view }: { view: View<Types> }): VNode {
  if (view.phase === "vote") return <p class="waiting">{site("waitingFor", { names: list(awaited(view), 3) })}</p>;
  const winners = view.winners.map((seat) => playerAt(view, seat));
  return (
    <>
      {winners.length > 0 && <Heading>{t("winners", { names: list(winners, 5) })}</Heading>}
      {view.highest?.bids.map(({ seat, coins }) => (
        <p key={seat}>{t("hasBid", { name: playerAt(view, seat).name, coins })}</p>
      ))}
    </>
  );
}
