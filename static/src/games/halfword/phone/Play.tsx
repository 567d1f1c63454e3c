import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { MoveButton } from "../../../room/controls/MoveButton.tsx";
import { NextButton } from "../../../room/controls/NextButton.tsx";
import type { PlayProps } from "../../../room/game.ts";
import { playerAt, plays, scorers } from "../../../room/players.ts";
import { Standings } from "../../../room/seats/Standings.tsx";
import { noteLook } from "../../../room/seats/seats.ts";
import { t as site } from "../../../text/site.ts";
import { Dialog } from "../../../ui/dialogs/Dialog.tsx";
import { OutList, PhaseSummary } from "../parts/PhaseSummary.tsx";
import { Sprite } from "../parts/Sprite.tsx";
import type { SeatProps } from "../props.ts";
import { useSeenPair } from "../seen.ts";
import { t } from "../text.ts";
import type { Card as Dealt, Types } from "../types.ts";
import { AcceptGuess } from "./AcceptGuess.tsx";
import { Card, cardId } from "./Card.tsx";
import { Decide } from "./Decide.tsx";
import { Guess } from "./Guess.tsx";
import { Souvenir } from "./Souvenir.tsx";
import { Speaking } from "./Speaking.tsx";
import { Vote } from "./Vote.tsx";
import { Waiting } from "./Waiting.tsx";

export function Play({ view, player, card }: PlayProps<Types>): VNode | null {
  const game = view.halfword;
  useSeenPair(view);
  if (!game) return null;

  const props = { view, game, player };
  const { phase } = view;
  const playing = game.playing.includes(player.seat);
  const isOut = game.out.some(({ seat }) => seat === player.seat);
  return (
    <>
      <PhaseSummary {...props} seat={player.seat}>
        <AcceptGuess {...props} />
      </PhaseSummary>
      {!playing && plays(view, player.seat) && phase !== "over" && game.actor !== player.seat && (
        <p class={`note ${phase === "verdict" ? "late" : ""}`}>{t(isOut ? "youAreOut" : "watching")}</p>
      )}
      <OutList {...props} />
      {card && (phase === "clues" || phase === "vote") && <SecondLook {...props} card={card} />}
      {phase === "deal" && <Deal {...props} card={card} />}
      {phase === "clues" && <Speaking {...props} />}
      {phase === "vote" && <Vote {...props} />}
      {phase === "decide" && <Decide {...props} />}
      {phase === "verdict" && (
        <NextButton {...props} label={t("goOn")} waiting={t("movesOn", playerAt(view, view.host))} />
      )}
      {phase === "guess" && <Guess {...props} />}
      {phase === "over" && (
        <>
          <h2>{t("evening")}</h2>
          <Standings players={scorers(view)} />
          <Souvenir view={view} game={game} />
          <NextButton {...props} label={t("nextGame")} waiting={site("hostRestarts", playerAt(view, view.host))} />
        </>
      )}
    </>
  );
}

function Deal({ card, ...props }: SeatProps & PlayProps<Types>): VNode {
  const { view, player } = props;
  const read = useSignal(false);
  const owed = view.awaited.includes(player.seat);
  return (
    <>
      {card && <OwnCard {...props} card={card} onRead={() => (read.value = true)} />}
      {owed ? (
        <footer class="actions">
          <MoveButton {...props} move={read.value && ["ready", { turn: view.turn }]}>
            {t("ready")}
          </MoveButton>
        </footer>
      ) : (
        <Waiting {...props} action="next" question={t("goOnDeal")} hostMay />
      )}
    </>
  );
}

type OwnCardProps = PlayProps<Types> & { card: Dealt; onRead?(): void };

/** The look is noted on a phone of one's own too, which may be lent later in the game. */
function OwnCard({ view, player, card, onRead }: OwnCardProps): VNode {
  const note = (): void => {
    noteLook(player.token, cardId(view));
    onRead?.();
  };
  return <Card view={view} card={card} seat={player.seat} onRead={note} />;
}

function SecondLook({ view, card, player }: PlayProps<Types> & { card: Dealt }): VNode {
  const open = useSignal(false);
  return (
    <>
      <button type="button" class="small second-look" onClick={() => (open.value = true)}>
        <Sprite name="eye" size={1.5} /> {t("myCard")}
      </button>
      {open.value && (
        <Dialog title={t("myCard")} onClose={() => (open.value = false)}>
          <OwnCard view={view} player={player} card={card} />
        </Dialog>
      )}
    </>
  );
}
