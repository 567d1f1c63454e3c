import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { Keepsake } from "../../../ui/keepsake/Keepsake.tsx";
import type { GameProps } from "../props.ts";

/** The words and what everybody was, as a picture to keep. */
export function Souvenir({ view, game: { result } }: GameProps): VNode | null {
  // Only a finished game can be drawn, so the code for it is no part of a joining phone's download.
  const drawing = useMemo(() => import("./draw-souvenir.ts"), []);
  drawing.catch(() => {});
  return result && <Keepsake fileName="halfword" draw={async () => (await drawing).drawSouvenir(view, result)} />;
}
