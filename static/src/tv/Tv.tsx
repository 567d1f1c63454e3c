import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import type { GameKind, View } from "../api/types.ts";
import { Claims } from "../claim/Claims.tsx";
import { Gone } from "../room/Gone.tsx";
import { Roster } from "../room/Roster.tsx";
import { type RoomProps, Tuned } from "../room/Tuned.tsx";
import { t } from "../text/site.ts";
import { LanguagePicker } from "../ui/LanguagePicker.tsx";
import { Lazy } from "../ui/Lazy.tsx";
import { Logo } from "../ui/Logo.tsx";
import { codeHidden, tvHash } from "./hiding.ts";
import { Invitation, Ticket } from "./Invitation.tsx";
import { Scoreboard } from "./Scoreboard.tsx";
import { Switches } from "./Switches.tsx";
import { useSounds } from "./sound.ts";
import "@fontsource-variable/nunito/wght.css";
import "./tv.css";

export { text } from "./text.ts";

/** What the big screen needs from a game. */
interface StageModule {
  Stage(props: { view: View }): VNode | null;
  /** How long its reveal keeps the scores in suspense. */
  SUSPENSE_MS?: number;
}

const STAGES: Record<GameKind, () => Promise<StageModule>> = {
  scio: () => import("../scio/Stage.tsx"),
  halfword: () => import("../halfword/Stage.tsx"),
};

/** The big screen. It shows the room to everyone and offers nothing but joining. */
export function Tv({ code }: { code: string }): VNode {
  useEffect(() => history.replaceState(null, "", tvHash(code)), [code, codeHidden.value]);
  return (
    <Tuned code={code} gone={<Gone code={code} />}>
      {(room) => <Screen {...room} />}
    </Tuned>
  );
}

type ScreenProps = Omit<RoomProps, "feed">;

export function Screen(room: ScreenProps): VNode {
  const { view, game } = room;
  useSounds(view);
  return (
    <div class={`tv ${crowd(view.players.length)}`}>
      <header>
        <Logo />
        <p>{view.phase === "lobby" ? game.name : game.progress(view)}</p>
        <Switches />
        <LanguagePicker />
      </header>
      <Claims view={view} />
      {view.phase === "lobby" ? <TvLobby {...room} /> : <TvGame {...room} />}
    </div>
  );
}

const crowd = (players: number): string => (players > 10 ? "crowd" : players > 5 ? "group" : "few");

function TvLobby({ view, game }: ScreenProps): VNode {
  const host = view.players.find(({ seat }) => seat === view.host);
  const missing = game.minPlayers - view.players.length;
  return (
    <main class="tv-lobby">
      <Invitation view={view} />
      <section class="gathering">
        {crowd(view.players.length) === "few" && <game.Rules />}
        <Roster view={view} />
        <p class="waiting" role="status">
          {!host && t("firstIsHost")}
          {host &&
            (missing > 0 ? t("needMore", { count: missing }) : `${t("hostStarts", host)} · ${game.outlook(view)}`)}
        </p>
      </section>
    </main>
  );
}

function TvGame({ view, game }: ScreenProps): VNode {
  return (
    <Lazy load={STAGES[view.game]} quietly>
      {({ Stage, SUSPENSE_MS = 0 }) => (
        <>
          <main class="stage" key={view.turn}>
            <Stage view={view} />
          </main>
          <aside>
            <Ticket view={view} />
            <Scoreboard view={view} game={game} suspenseMs={view.phase === "reveal" ? SUSPENSE_MS : 0} />
          </aside>
        </>
      )}
    </Lazy>
  );
}
