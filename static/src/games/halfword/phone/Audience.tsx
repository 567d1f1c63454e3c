import type { VNode } from "preact";
import type { View } from "../../../api/room.ts";
import { scorers } from "../../../room/players.ts";
import { Standings } from "../../../room/seats/Standings.tsx";
import { OutList, PhaseSummary } from "../parts/PhaseSummary.tsx";
import { AllSaid, Options } from "../parts/Said.tsx";
import type { Types } from "../types.ts";

/** A watcher sees what the big screen shows, and so can work out who is hunted. */
export function Play({ view }: { view: View<Types> }): VNode | null {
  const game = view.halfword;
  if (!game) return null;
  return (
    <>
      <PhaseSummary view={view} game={game} />
      <OutList view={view} game={game} />
      <Options view={view} game={game} />
      {view.phase === "guess" && <AllSaid view={view} game={game} />}
      {view.phase === "over" && <Standings players={scorers(view)} />}
    </>
  );
}
