import type { VNode } from "preact";
import type { View } from "../../../api/room.ts";
import { playerAt } from "../../../room/players.ts";
import { Name } from "../../../ui/Name.tsx";
import type { GameProps } from "../props.ts";
import { t } from "../text.ts";
import type { OutView, Types } from "../types.ts";
import { undercoverAreHunted } from "./Rules.tsx";
import { Sprite } from "./Sprite.tsx";

/** A count of three, then who goes, and after a breath what they were. All screens keep the same time. */
export function Verdict({ view, game }: GameProps): VNode {
  return (
    <div class="verdict">
      <p class="drumroll pixels" aria-hidden="true">
        {[3, 2, 1].map((count) => (
          <i key={count} data-count={count} style={{ "--count": count }} />
        ))}
      </p>
      <ol class="fallen">
        {game.out
          .filter(({ round }) => round === game.round)
          .map((out, place) => (
            <OutCard key={out.seat} view={view} out={out} place={place} />
          ))}
      </ol>
    </div>
  );
}

function OutCard({ view, out, place }: { view: View<Types>; out: OutView; place: number }): VNode {
  return (
    <li style={{ "--place": place }}>
      <span class="unmasking">
        <Sprite name={`role-${out.role}`} size={4.2} />
      </span>
      <div>
        <small class="soft">{t(`by_${out.cause}`, playerAt(view, out.by))}</small>
        <Name of={playerAt(view, out.seat)} class="pixels" />
        <p class="late">
          <b>{t(out.role)}.</b> {t(`${out.role}Is`)}{" "}
          {out.role === "undercover" && t(undercoverAreHunted(view) ? "wasHunted" : "wasTable")}
        </p>
        {out.special && (
          <p class="late">
            <b>{t(out.special)}.</b> {t(`${out.special}Is`)}
          </p>
        )}
      </div>
    </li>
  );
}
