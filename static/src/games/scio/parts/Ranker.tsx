import type { VNode } from "preact";
import { togglePick } from "../../../ui/forms/toggle-pick.ts";
import { t } from "../text.ts";
import type { ScioView } from "../types.ts";
import { Credits, Tile } from "./Tile.tsx";

interface Props {
  scio: ScioView;
  order: number[];
  /** Without it the pictures are only shown. */
  onChange?(order: number[]): void;
}

/** The four pictures, to be tapped in order. */
export function Ranker({ scio, order, onChange }: Props): VNode {
  return (
    <>
      <div class="tiles four">
        {scio.pictures.map(({ id }, position) => {
          const place = order.indexOf(position) + 1;
          return (
            position !== scio.discarded && (
              <Tile
                key={id}
                scio={scio}
                position={position}
                enlargeable
                pressed={place > 0}
                onTap={onChange && (() => onChange(togglePick(order, position)))}
              >
                {place > 0 && <Place key={place} place={place} />}
              </Tile>
            )
          );
        })}
      </div>
      <Credits scio={scio} />
    </>
  );
}

export function Place({ place }: { place: number }): VNode {
  return (
    <b class="place" role="img" aria-label={t("place", { place })}>
      {place}
    </b>
  );
}
