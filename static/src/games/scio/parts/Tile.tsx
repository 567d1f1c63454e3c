import type { VNode } from "preact";
import { Credit } from "../../../pictures/Photo.tsx";
import { PictureTile, type TileOptions } from "../../../pictures/PictureTile.tsx";
import { letter } from "../round.ts";
import type { ScioView } from "../types.ts";

/** The picture in that position of the round. */
export function Tile({ scio, position, ...options }: TileOptions & { scio: ScioView; position: number }): VNode | null {
  const picture = scio.pictures[position];
  return picture ? <PictureTile picture={picture} letter={letter(position)} tint={position} {...options} /> : null;
}

export const Credits = ({ scio }: { scio: ScioView }): VNode => <Credit pictures={scio.pictures} letters="ABCDE" />;
