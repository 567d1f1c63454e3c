import type { VNode } from "preact";
import type { View } from "../../../api/room.ts";
import type { ActorProps } from "../../../room/game.ts";
import { useOverdue } from "../../../room/patience.ts";
import { t as site } from "../../../text/site.ts";
import { Confirm } from "../../../ui/dialogs/Confirm.tsx";
import { t } from "../text.ts";
import { toggleTheme } from "../theme/Theme.tsx";
import type { Types } from "../types.ts";
import { VotingSwitch } from "./VotingSwitch.tsx";
import "../theme/halfword.css";

export { HouseRules, Rules } from "../parts/Rules.tsx";
export { explain, obstacle, ownList, summary, traits } from "../settings/describe.ts";
export { Play } from "./Play.tsx";

export const progress = ({ halfword, phase }: View<Types>): string =>
  halfword && phase !== "over" ? t("round", halfword) : t("over");

export const endQuestion = (): string => t("endNowAsk");

export const leavingWarning = ({ halfword }: View<Types>, seat: number): string | undefined =>
  halfword?.voters.includes(seat) ? t("voteWouldRestart") : undefined;

export function Covered({ view, player }: ActorProps<Types>): VNode | null {
  const mayClose = useOverdue(view) && view.phase === "vote" && view.players.some(({ done }) => done);
  const close = (): unknown => player.act("score", { turn: view.turn });
  return mayClose ? <Confirm label={site("goOn")} question={t("goOnVote")} onYes={close} /> : null;
}

export function MenuEntries({ view, player }: ActorProps<Types>): VNode {
  return (
    <>
      {player.hosts && view.halfword && (
        <VotingSwitch
          view={view}
          game={view.halfword}
          player={player}
          onSwitch={(voting) => player.act("host", { voting })}
        />
      )}
      <button type="button" onClick={toggleTheme}>
        {t("theme")}
      </button>
    </>
  );
}
