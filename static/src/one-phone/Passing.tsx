import { useSignal } from "@preact/signals";
import type { ComponentChildren, VNode } from "preact";
import { useEffect } from "preact/hooks";
import { draft } from "../browser/drafts.ts";
import { News } from "../games/halfword/parts/News.tsx";
import { PhaseSummary } from "../games/halfword/parts/PhaseSummary.tsx";
import { Sprite } from "../games/halfword/parts/Sprite.tsx";
import { Vote } from "../games/halfword/phone/Vote.tsx";
import type { GameProps } from "../games/halfword/props.ts";
import { t as halfword } from "../games/halfword/text.ts";
import { MoveButton } from "../room/controls/MoveButton.tsx";
import { playerAt } from "../room/players.ts";
import { t as site } from "../text/site.ts";
import { Confirm } from "../ui/dialogs/Confirm.tsx";
import { Heading } from "../ui/page/Heading.tsx";
import { useAfter } from "../ui/timing.ts";
import { NotHere } from "./Absent.tsx";
import { localSeat } from "./local-seat.ts";
import { Holder, OwnCard, usePutAway } from "./Private.tsx";
import type { Game } from "./stored-evening.ts";
import { t } from "./text.ts";

export function Deal({ saved, ...table }: GameProps & { saved: Game }): VNode {
  const { awaited, turn } = table.view;
  const seat = awaited[0] ?? 0;
  const skip = (): void => void localSeat(seat).act("ready", { turn });
  const extra = (
    <>
      {saved.opened.includes(seat) && <p class="looked">{t("openedBefore")}</p>}
      <NotHere {...table} seat={seat} skipping="skipCard" onSkip={skip} />
    </>
  );
  return (
    <Pass key={seat} {...table} seat={seat} all={table.game.playing.length} extra={extra}>
      {(cover) => <Reading {...table} saved={saved} seat={seat} cover={cover} />}
    </Pass>
  );
}

function Reading({ view, game, saved, seat, cover }: GameProps & { saved: Game; seat: number; cover(): void }): VNode {
  const read = useSignal(false);
  return (
    <>
      <PhaseSummary view={view} game={game} />
      <OwnCard view={view} saved={saved} seat={seat} onRead={() => (read.value = true)} onUnsaved={cover} />
      <footer class="actions">
        <MoveButton view={view} player={localSeat(seat)} move={read.value && ["ready", { turn: view.turn }]}>
          {halfword("ready")}
        </MoveButton>
      </footer>
    </>
  );
}

/** Each voter's screen is thrown away with their vote, so the next one finds nothing of it. */
export function Ballots(table: GameProps): VNode {
  const { view, game } = table;
  const skipped = draft<number[]>("skipped", `${view.code} ${view.turn}`);
  const present = view.awaited.find((seat) => !skipped.value?.includes(seat));
  const close = (): void => void localSeat(view.host ?? 0).act("score", { turn: view.turn });
  // With too few ballots to keep them secret, those who were skipped are asked again.
  useEffect(() => {
    if (present !== undefined) return;
    if (game.closable) close();
    else skipped.value = undefined;
  }, [present]);
  const seat = present ?? view.awaited[0] ?? 0;
  const extra = (
    <>
      <News {...table} />
      <NotHere
        {...table}
        seat={seat}
        skipping="skipBallot"
        onSkip={() => (skipped.value = [...(skipped.value ?? []), seat])}
      />
      {game.closable && <Confirm class="plain" label={t("closeVote")} question={halfword("goOnVote")} onYes={close} />}
    </>
  );
  const title = halfword(game.runoff ? "runoffTitle" : "voteTitle");
  return (
    <Pass key={seat} {...table} seat={seat} all={game.voters.length} title={title} extra={extra}>
      {() => (
        <>
          <PhaseSummary view={view} game={{ ...game, restart: null }} />
          <Vote {...table} player={localSeat(seat)} />
        </>
      )}
    </Pass>
  );
}

interface PassProps extends GameProps {
  seat: number;
  all: number;
  title?: string;
  extra: ComponentChildren;
  /** For that player's eyes. */
  children(cover: () => void): ComponentChildren;
}

/** Stands between two players. */
function Pass({ view, seat, all, title, extra, children }: PassProps): ComponentChildren {
  const arrived = useSignal(false);
  const settled = useAfter(400, seat);
  const cover = (): void => {
    arrived.value = false;
  };
  usePutAway(cover);
  const player = playerAt(view, seat);
  if (arrived.value)
    return (
      <>
        <Holder player={player} onNotMe={cover} />
        {children(cover)}
      </>
    );
  return (
    <>
      <div class="passing">
        {title && <h2>{title}</h2>}
        <Sprite name="pass" size={7} />
        <Heading>{site("passTo", player)}</Heading>
        <p class="soft">
          {site("passText")} {t("progress", { done: view.players.filter(({ done }) => done).length, all })}
        </p>
        {extra}
      </div>
      <footer class="actions">
        <b>{t("areYou", player)}</b>
        <button type="button" class="primary" disabled={!settled} onClick={() => (arrived.value = true)}>
          {site("itsMe", player)}
        </button>
      </footer>
    </>
  );
}
