import type { ComponentChildren, VNode } from "preact";
import type { View } from "../../api/room.ts";
import { list } from "../../text/format.ts";
import { t } from "../../text/site.ts";
import { Avatar } from "../../ui/Avatar.tsx";
import { Name } from "../../ui/Name.tsx";
import { Heading } from "../../ui/page/Heading.tsx";
import { Loading } from "../../ui/page/Notice.tsx";
import { useAfter } from "../../ui/timing.ts";
import type { LocalPlayer } from "../connection/local-player.ts";
import { awaited, playerAt } from "../players.ts";
import type { SeatedProps } from "../props.ts";
import { BorrowedPhoneContext } from "../sharing/borrowed-phone.ts";
import { useCompanions } from "../sharing/companions.ts";
import { usePassing } from "../sharing/passing.ts";
import { PlayerFrame } from "./PlayerFrame.tsx";
import "./shared-phone.css";

/** Several seats on one phone. A player's own screen shows only after they have said that the phone is in their hand. */
export function SharedPhone(props: SeatedProps): VNode {
  const sharers = useCompanions(props);
  return sharers ? <Shared {...props} sharers={sharers} /> : <Loading />;
}

function Shared(props: SeatedProps & { sharers: LocalPlayer[] }): VNode {
  const { view, game, sharers } = props;
  const { player: next, borrowed, give, cover } = usePassing(view, sharers);
  if (next && borrowed) {
    const wrap = (screen: VNode): ComponentChildren => (
      <BorrowedPhoneContext value={borrowed}>
        <button type="button" class="small plain hand-back" onClick={cover}>
          {t("handBack")}
        </button>
        {screen}
      </BorrowedPhoneContext>
    );
    return <PlayerFrame key={next.seat} {...props} player={next} wrap={wrap} />;
  }

  const at = (seat: number | null | undefined): LocalPlayer | undefined =>
    sharers.find((player) => player.seat === seat);
  const leader = at(view.host) ?? at(game.featured?.(view));
  const shown = next ?? leader ?? props.player;
  const hasSecrets = sharers.some((player) => player.voteIn(view.turn) !== null) && view.awaited.length > 0;
  const covered = game.Covered && <game.Covered view={view} player={leader ?? shown} />;
  const wrap = (screen: VNode): ComponentChildren => (
    <>
      <Companions view={view} players={sharers} onPick={(player) => give(player, view.phase === "lobby")} />
      {next && (
        <Pass key={next.seat} view={view} seat={next.seat} onArrive={() => give(next, true)}>
          {covered}
        </Pass>
      )}
      {!next && hasSecrets && (
        <AllSent view={view} isSent={!sharers.some(({ busy }) => busy.value)}>
          {covered}
        </AllSent>
      )}
      {!next && !hasSecrets && screen}
    </>
  );
  return <PlayerFrame key="public" {...props} player={shown} inPublic wrap={wrap} />;
}

function Companions({
  view,
  players,
  onPick,
}: {
  view: View;
  players: LocalPlayer[];
  onPick(player: LocalPlayer): void;
}): VNode {
  return (
    <nav class="companions" aria-label={t("onThisPhone")}>
      <small>{t("onThisPhone")}</small>
      {players.map((player) => (
        <button key={player.seat} type="button" class="small" onClick={() => onPick(player)}>
          <Name of={playerAt(view, player.seat)} />
        </button>
      ))}
    </nav>
  );
}

interface CoverProps {
  view: View;
  children: ComponentChildren;
}

function Pass({ view, seat, onArrive, children }: CoverProps & { seat: number; onArrive(): void }): VNode {
  const player = playerAt(view, seat);
  // It appears under the finger that has just sent a move.
  const settled = useAfter(400, seat);
  return (
    <>
      <div class="handing">
        <Avatar player={player} />
        <Heading>{t("passTo", player)}</Heading>
        <p class="soft">{t("passText")}</p>
      </div>
      <footer class="actions">
        {children}
        <button type="button" class="primary" disabled={!settled} onClick={onArrive}>
          {t("itsMe", player)}
        </button>
      </footer>
    </>
  );
}

/** Covers the choices that were made here, until the turn is over. */
function AllSent({ view, isSent, children }: CoverProps & { isSent: boolean }): VNode {
  return (
    <>
      <div class="handing">
        <Heading>{isSent ? t("allSent") : t("sending")}</Heading>
        <p class="soft">{t("allSentText")}</p>
      </div>
      <footer class="actions">
        <p class="waiting" role="status">
          {t("waitingFor", { names: list(awaited(view), 3) })}
        </p>
        {children}
      </footer>
    </>
  );
}
