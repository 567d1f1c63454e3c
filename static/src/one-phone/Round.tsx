import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import type { Move } from "../api/room.ts";
import { OutList, PhaseSummary } from "../games/halfword/parts/PhaseSummary.tsx";
import { AcceptGuess } from "../games/halfword/phone/AcceptGuess.tsx";
import { Decide } from "../games/halfword/phone/Decide.tsx";
import { Guess } from "../games/halfword/phone/Guess.tsx";
import { Souvenir } from "../games/halfword/phone/Souvenir.tsx";
import { Vote } from "../games/halfword/phone/Vote.tsx";
import { VotingSwitch } from "../games/halfword/phone/VotingSwitch.tsx";
import type { GameProps } from "../games/halfword/props.ts";
import { useSeenPair } from "../games/halfword/seen.ts";
import { t as halfword } from "../games/halfword/text.ts";
import type { Types as Halfword, Voting } from "../games/halfword/types.ts";
import { MoveButton } from "../room/controls/MoveButton.tsx";
import { playerAt } from "../room/players.ts";
import { SecondLooks } from "../room/sharing/SecondLooks.tsx";
import { t as site } from "../text/site.ts";
import { Confirm } from "../ui/dialogs/Confirm.tsx";
import { Dialog, DialogScope } from "../ui/dialogs/Dialog.tsx";
import { Icon } from "../ui/Icon.tsx";
import { useAfter } from "../ui/timing.ts";
import { TakeOutDialog } from "./Absent.tsx";
import { evening, setParty } from "./evening.ts";
import { localSeat } from "./local-seat.ts";
import { Leaderboard } from "./Overview.tsx";
import { Ballots, Deal } from "./Passing.tsx";
import type { Go } from "./pages.ts";
import { SecondLook } from "./SecondLook.tsx";
import { useShownView } from "./shown-view.ts";
import type { Game } from "./stored-evening.ts";
import { t } from "./text.ts";

interface Props {
  game: Game;
  go: Go;
  onDeal(): void;
}

/** A game under way, or just over. */
export function Round({ game: saved, go, onDeal }: Props): VNode | null {
  const { number, looks } = saved;
  const open = useSignal<"menu" | "look" | "takeOut" | undefined>(undefined);
  const close = (): void => {
    open.value = undefined;
  };
  const view = useShownView(saved);
  useSeenPair(view);
  const { halfword: full, phase, turn } = view;
  if (!full) return null;
  // The seat that switches the way to vote is the host's, whoever has done it.
  const wasSwitched = !!full.restart && "switched" in full.restart;
  const game = wasSwitched ? { ...full, restart: null } : full;
  const lookers = [...new Set(looks)].map((seat) => ({
    ...playerAt(view, seat),
    looked: looks.filter((other) => other === seat).length,
  }));
  const host = localSeat(view.host ?? 0);
  const control = (move: Move<Halfword>): void => {
    close();
    host.act(...move);
  };
  const switchVoting = (voting: Voting): void => {
    const { party } = evening.value;
    // As in an online room, it holds for the next games too.
    setParty({ ...party, settings: { ...party.settings, voting } });
    control(["host", { voting }]);
  };

  return (
    <DialogScope value={{ turn }}>
      <header class="bar">
        <p>
          {t("gameNumber", { number })}
          <small>{phase === "over" ? halfword("over") : halfword("round", game)}</small>
        </p>
        {(phase === "clues" || phase === "vote") && (
          <button type="button" class="small plain" onClick={() => (open.value = "look")}>
            {t("lookAgain")}
          </button>
        )}
        <button
          type="button"
          class="icon"
          aria-label={site("menu")}
          onClick={phase === "over" ? () => go("overview") : () => (open.value = "menu")}
        >
          <Icon name="menu" />
        </button>
      </header>
      <main key={`${number} ${turn}`}>
        <SecondLooks players={lookers} />
        <div role="status">
          {wasSwitched && !view.players.some(({ done }) => done) && <p class="note news">{t("switched")}</p>}
        </div>
        <Phase view={view} game={game} saved={saved} onDeal={onDeal} />
      </main>
      {open.value === "look" && <SecondLook view={view} game={game} saved={saved} onClose={close} />}
      {open.value === "menu" && (
        <Dialog title={site("menu")} onClose={close}>
          <div class="stack">
            <VotingSwitch view={view} game={game} player={host} onSwitch={switchVoting} />
            <button type="button" onClick={() => (open.value = "takeOut")}>
              {t("takeOut")}
            </button>
            <button type="button" onClick={() => go("overview")}>
              {t("pause")}
            </button>
            <Confirm
              label={site("endNow")}
              question={halfword("endNowAsk")}
              onYes={() => control(["host", { turn, end: true }])}
            />
          </div>
        </Dialog>
      )}
      {open.value === "takeOut" && <TakeOutDialog view={view} game={game} onClose={close} />}
    </DialogScope>
  );
}

function Phase({ view, game, saved, onDeal }: GameProps & { saved: Game; onDeal(): void }): VNode {
  const { phase } = view;
  const props = { view, game, player: localSeat(game.actor ?? view.host ?? 0) };
  const settled = useAfter(1000, view.turn);
  if (phase === "deal") return <Deal view={view} game={game} saved={saved} />;
  if (phase === "vote" && game.voting === "secret") return <Ballots view={view} game={game} />;
  return (
    <>
      <PhaseSummary
        view={view}
        game={game}
        endedText={t("endedEarly")}
        text={phase === "vote" ? t(game.voting === "hands" ? "handsText" : "resultText") : undefined}
      >
        <AcceptGuess {...props} />
      </PhaseSummary>
      <OutList view={view} game={game} />
      {phase === "vote" && <Vote {...props} />}
      {phase === "decide" && <Decide {...props} />}
      {phase === "guess" && <Guess {...props} />}
      {(phase === "clues" || phase === "verdict") && (
        <footer class="actions">
          <div class="row">
            {/* Both are new with each speaker, so that a double tap on one lands on neither. */}
            <MoveButton
              key={`after ${game.speaker}`}
              {...props}
              class={game.speaker === null ? "primary" : "small"}
              move={["next", { turn: view.turn }]}
              notForMs={1000}
            >
              {halfword(phase === "clues" ? "callVote" : "goOn")}
            </MoveButton>
            {game.speaker !== null && (
              <MoveButton
                key={game.speaker}
                view={view}
                player={localSeat(game.speaker)}
                move={["clue", { turn: view.turn }]}
              >
                {t("nextSpeaker")}
              </MoveButton>
            )}
          </div>
        </footer>
      )}
      {phase === "over" && (
        <>
          <Leaderboard />
          <Souvenir view={view} game={game} />
          <footer class="actions">
            <button type="button" class="primary" disabled={!settled} onClick={onDeal}>
              {halfword("nextGame")}
            </button>
          </footer>
        </>
      )}
    </>
  );
}
