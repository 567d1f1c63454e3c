import type { VNode } from "preact";
import type { PlayProps } from "../../../room/game.ts";
import { useOverdue } from "../../../room/patience.ts";
import { PlayersTimer } from "../parts/Timer.tsx";
import { settingsOf } from "../round.ts";
import { StopWaiting } from "./StopWaiting.tsx";

export function Covered({ view, player }: PlayProps): VNode | null {
  const overdue = useOverdue(view);
  if (!view.scio) return null;
  const props = { view, scio: view.scio, player };
  return (
    <>
      {view.phase === "vote" && !!settingsOf(view)?.timer && <PlayersTimer {...props} unsent={[]} inPublic />}
      {overdue && <StopWaiting {...props} />}
    </>
  );
}
