import type { VNode } from "preact";
import { isolated } from "../../text/format.ts";
import { t } from "../../text/site.ts";
import { Icon } from "../../ui/Icon.tsx";
import { Lazy } from "../../ui/Lazy.tsx";
import { Heading } from "../../ui/page/Heading.tsx";
import { LanguagePicker } from "../../ui/page/LanguagePicker.tsx";
import { spaced } from "../code.ts";
import { headline } from "../game.ts";
import { Roster } from "../lobby/Roster.tsx";
import { isOpen } from "../players.ts";
import type { RoomPageProps, RoomProps } from "../props.ts";
import { SecondLooks } from "../sharing/SecondLooks.tsx";
import { FollowRoom } from "./FollowRoom.tsx";

/** For somebody without a seat. The page only follows the view, which a cache serves, and sends nothing. */
export function Audience({ code, games }: RoomPageProps): VNode {
  return (
    <FollowRoom code={code} games={games} onlyPolls>
      {(room) => <Frame {...room} />}
    </FollowRoom>
  );
}

function Frame({ view, game }: RoomProps): VNode {
  const isLobby = view.phase === "lobby";
  return (
    <div class="phone">
      <header class="bar">
        <Icon name="eye" />
        <p>
          {t("watching")}
          <small>{`${headline(game, view)} · ${isolated(spaced(view.code))}`}</small>
        </p>
        <a class="button icon plain" href="#home" aria-label={t("toStart")}>
          <Icon name="cross" />
        </a>
      </header>
      <SecondLooks players={view.players} />
      <Lazy load={game.audience ?? game.bigScreen} quietly>
        {({ Play }) => (
          <main key={view.turn}>
            {isOpen(view) && (
              <a class="footnote" href={`#${view.code}`}>
                {t("takeSeat")}
              </a>
            )}
            {isLobby ? (
              <>
                <Heading>{t("notBegun")}</Heading>
                <game.Rules view={view} />
                <Roster view={view} />
                <footer class="actions">
                  <LanguagePicker />
                </footer>
              </>
            ) : (
              <Play view={view} />
            )}
          </main>
        )}
      </Lazy>
    </div>
  );
}
