import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { codeHidden, tvHash } from "../browser/hidden-code.ts";
import { WithClaims } from "../room/claims/WithClaims.tsx";
import type { BigScreen } from "../room/game.ts";
import { headline } from "../room/game.ts";
import { lobbySummary } from "../room/lobby/Lobby.tsx";
import { Roster } from "../room/lobby/Roster.tsx";
import { FollowRoom } from "../room/pages/FollowRoom.tsx";
import type { RoomPageProps, RoomProps } from "../room/props.ts";
import { useLastSetUp } from "../room/settings/last-set-up.ts";
import { SecondLooks } from "../room/sharing/SecondLooks.tsx";
import { t } from "../text/site.ts";
import { Lazy } from "../ui/Lazy.tsx";
import { LanguagePicker } from "../ui/page/LanguagePicker.tsx";
import { Logo } from "../ui/page/Logo.tsx";
import { Fitted } from "./Fitted.tsx";
import { Invitation, SmallInvitation } from "./Invitation.tsx";
import { Scoreboard } from "./Scoreboard.tsx";
import { Switches } from "./Switches.tsx";
import { useSounds } from "./sound.ts";
import "@fontsource-variable/nunito/wght.css";
import "./tv.css";

/** The big screen. It shows the room to everyone and offers nothing but joining. */
export function Tv({ code, games }: RoomPageProps): VNode {
  useEffect(() => history.replaceState(null, "", tvHash(code)), [code, codeHidden.value]);
  return (
    <FollowRoom code={code} games={games}>
      {(room) => <Lazy load={room.game.bigScreen}>{(screen) => <Screen {...room} screen={screen} />}</Lazy>}
    </FollowRoom>
  );
}

type ScreenProps = RoomProps & { screen: BigScreen };

function Screen(room: ScreenProps): VNode {
  const { view, game } = room;
  useSounds(view, room.screen.revealsIn);
  useLastSetUp(room);
  return (
    <div class="tv">
      <header>
        <Logo />
        <p>{headline(game, view)}</p>
        <Switches />
        <LanguagePicker />
      </header>
      <div class="claims" aria-live="assertive">
        <WithClaims needed={view.claims.length > 0}>{({ ClaimBanner }) => <ClaimBanner view={view} />}</WithClaims>
      </div>
      {view.phase === "lobby" ? <TvLobby {...room} /> : <TvGame {...room} />}
    </div>
  );
}

function TvLobby({ view, game }: ScreenProps): VNode {
  const host = view.players.find(({ seat }) => seat === view.host);
  const { canStart, text } = lobbySummary(view, game);
  return (
    <main class="tv-lobby">
      <Fitted>
        <Invitation view={view} />
      </Fitted>
      <Fitted class="gathering" largest={1.3}>
        <game.Rules view={view} />
        <Roster view={view} />
        <p class="waiting" role="status">
          {!host && [t("firstIsHost"), ...(game.traits?.(view.settings) ?? [])].join(" · ")}
          {host && (canStart ? `${t("hostStarts", host)} · ${text}` : text)}
        </p>
      </Fitted>
    </main>
  );
}

function TvGame({ view, screen }: ScreenProps): VNode {
  return (
    <>
      <main key={view.turn}>
        <Fitted class="stage" largest={1.3}>
          <screen.Play view={view} />
        </Fitted>
      </main>
      <aside>
        <SmallInvitation view={view} />
        <Fitted largest={1.15}>
          <SecondLooks players={view.players} />
          <Scoreboard view={view} suspenseMs={view.phase === screen.revealsIn ? (screen.suspenseMs ?? 0) : 0} />
        </Fitted>
      </aside>
    </>
  );
}
