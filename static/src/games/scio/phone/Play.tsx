import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import type { ActorProps } from "../../../room/game.ts";
import { Confirm } from "../../../ui/dialogs/Confirm.tsx";
import { Lazy } from "../../../ui/Lazy.tsx";
import { Interrupted } from "../parts/Interrupted.tsx";
import { Question } from "../parts/Question.tsx";
import { t } from "../text.ts";
import type { Types } from "../types.ts";
import { Discard } from "./Discard.tsx";
import { StopWaiting } from "./StopWaiting.tsx";
import { Vote } from "./Vote.tsx";

const loadReveal = (): Promise<typeof import("./Revealed.tsx")> => import("./Revealed.tsx");
const loadEnding = (): Promise<typeof import("./Ending.tsx")> => import("./Ending.tsx");

export function Play({ view, player }: ActorProps<Types>): VNode | null {
  // Each is fetched in the phase before its own, so that it is there in time and no part of the first download.
  useEffect(() => {
    if (view.phase === "vote") loadReveal().catch(() => {});
    if (view.phase === "reveal") loadEnding().catch(() => {});
  }, [view.phase]);
  if (!view.scio) return null;
  const props = { view, scio: view.scio, player };
  if (view.phase === "over")
    return (
      <Lazy load={loadEnding} quietly>
        {({ Ending }) => <Ending {...props} />}
      </Lazy>
    );
  return (
    <>
      <Interrupted {...props} />
      <Question {...props} seat={player.seat} />
      {view.phase === "discard" && <Discard {...props} />}
      {view.phase === "vote" && <Vote {...props} />}
      {view.phase === "reveal" && (
        <Lazy load={loadReveal} quietly>
          {({ Revealed }) => <Revealed {...props} />}
        </Lazy>
      )}
    </>
  );
}

export function MenuEntries({ view, player }: ActorProps<Types>): VNode | null {
  const { scio, phase, turn } = view;
  if (!scio || phase === "over") return null;
  return (
    <>
      {phase !== "reveal" && (player.hosts || player.seat === scio.candidate) && (
        <StopWaiting view={view} scio={scio} player={player} inMenu />
      )}
      {player.hosts && !scio.last_lap && (
        <Confirm
          label={t("lastLap")}
          question={t("lastLapAsk")}
          onYes={() => player.act("host", { last_lap: true, turn })}
        />
      )}
    </>
  );
}
