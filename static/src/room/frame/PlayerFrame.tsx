import { useSignal } from "@preact/signals";
import type { ComponentChildren, VNode } from "preact";
import { useEffect, useMemo, useRef } from "preact/hooks";
import { isolated } from "../../text/format.ts";
import { errorText, t } from "../../text/site.ts";
import { Avatar } from "../../ui/Avatar.tsx";
import { DialogScope } from "../../ui/dialogs/Dialog.tsx";
import { dialogIsOpen } from "../../ui/dialogs/open-dialogs.ts";
import { Icon } from "../../ui/Icon.tsx";
import { Name } from "../../ui/Name.tsx";
import { useNudge } from "../attention.ts";
import { WithClaims } from "../claims/WithClaims.tsx";
import { spaced } from "../code.ts";
import { headline } from "../game.ts";
import { Lobby } from "../lobby/Lobby.tsx";
import type { SeatedProps } from "../props.ts";
import { savedClaim } from "../seats/seats.ts";
import { SecondLooks } from "../sharing/SecondLooks.tsx";
import { Menu } from "./Menu.tsx";

interface Props extends SeatedProps {
  /** Others are looking, so the game's screen is not given the player's card. */
  inPublic?: boolean;
  /** Puts something round the game's screen, or in its place. */
  wrap?(screen: VNode): ComponentChildren;
}

/** The frame round every screen of a player. */
export function PlayerFrame({ wrap = (screen) => screen, inPublic, ...props }: Props): VNode {
  const { view, game, player, sharers = [player] } = props;
  const hosts = sharers.some((sharer) => sharer.hosts);
  const card = inPublic ? null : player.card;
  const menuOpen = useSignal(false);
  const self = view.players.find(({ seat }) => seat === player.seat);
  // A view holds no secrets, so a new card has to be fetched.
  useEffect(() => {
    if (player.missedDeal) player.refresh();
  }, [player, player.missedDeal]);
  // A refusal is stale once the turn has passed.
  useEffect(() => {
    for (const { refusal } of sharers) refusal.value = undefined;
  }, [view.turn]);
  useNudge(view.awaited.includes(player.seat) ? `turn ${view.turn} ${player.seat}` : undefined);
  const hasAlwaysHosted = useRef(true);
  hasAlwaysHosted.current &&= hosts;
  const roleChangedIn = useMemo(() => view.turn, [hosts]);
  const isNewHost = hosts && !hasAlwaysHosted.current && roleChangedIn === view.turn;
  const refusal = sharers.map(({ refusal }) => refusal.value).find(Boolean);
  const claimsCompanion = !!savedClaim.value?.beside && savedClaim.value.code === view.code;
  const notices = (
    <div class="notices">
      <div aria-live="assertive">
        <WithClaims needed={view.claims.length > 0}>
          {({ ClaimBanner }) => <ClaimBanner view={view} players={sharers} />}
        </WithClaims>
        <WithClaims needed={claimsCompanion}>{({ CompanionClaim }) => <CompanionClaim {...props} />}</WithClaims>
      </div>
      <SecondLooks players={view.players} />
      <div role="status">{isNewHost && <p class="waiting">{t("youHost")}</p>}</div>
      <div role="alert">{refusal !== undefined && <p class="error">{errorText(refusal, game.explain)}</p>}</div>
    </div>
  );

  return (
    <div class="phone">
      <header class="bar">
        {self && <Avatar player={self} />}
        <p>
          {self && <Name of={self} />}
          <small>
            {view.phase === "lobby" ? game.name : `${headline(game, view)} · ${isolated(spaced(view.code))}`}
          </small>
        </p>
        <span role="status">{player.hosts && <Icon name="crown" label={t("host")} />}</span>
        <button type="button" class="icon" aria-label={t("menu")} onClick={() => (menuOpen.value = true)}>
          <Icon name="menu" />
        </button>
      </header>
      {!dialogIsOpen.value && notices}
      <WithClaims needed={view.claims.length > 0}>
        {({ ClaimDuties }) => <ClaimDuties view={view} players={sharers} />}
      </WithClaims>
      <DialogScope value={{ turn: view.turn, notices }}>
        <main key={`${view.turn} ${player.seat}`}>
          {self?.plays && view.standings?.every(({ seat }) => seat !== self.seat) && (
            <p class="waiting">{t("nextGameIsYours")}</p>
          )}
          {wrap(view.phase === "lobby" ? <Lobby {...props} /> : <game.Play view={view} player={player} card={card} />)}
        </main>
        {menuOpen.value && <Menu {...props} onClose={() => (menuOpen.value = false)} />}
      </DialogScope>
    </div>
  );
}
