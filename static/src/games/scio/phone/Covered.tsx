import type { VNode } from "preact";
import type { ActorProps } from "../../../room/game.ts";
import { useOverdue } from "../../../room/patience.ts";
import { PlayersTimer } from "../parts/Timer.tsx";
import type { Types } from "../types.ts";
import { StopWaiting } from "./StopWaiting.tsx";

export function Covered({ view, player }: ActorProps<Types>): VNode | null {
  const overdue = useOverdue(view);
  if (!view.scio) return null;
  const props = { view, scio: view.scio, player };
  return (
    <>
      {view.phase === "vote" && !!view.settings.timer && <PlayersTimer {...props} unsent={[]} inPublic />}
      {overdue && <StopWaiting {...props} />}
    </>
  );
}
