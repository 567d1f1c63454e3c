import type { VNode } from "preact";
import { Outdated, turnDraft, useChoice } from "../../../room/controls/choice.tsx";
import { NextButton } from "../../../room/controls/NextButton.tsx";
import type { PlayProps } from "../../../room/game.ts";
import { playerAt } from "../../../room/players.ts";
import { t as site } from "../../../text/site.ts";
import { Heading } from "../../../ui/page/Heading.tsx";
import { t } from "../text.ts";
import { Play as InPublic } from "../tv/BigScreen.tsx";
import type { Bid, Card, Types } from "../types.ts";

export const Rules = (): VNode => <p>{t("rules")}</p>;

export const endQuestion = (): string => t("endNowAsk");

export function Play(props: PlayProps<Types>): VNode {
  const { view, card } = props;
  return (
    <>
      {view.phase === "vote" && card && <Bidding {...props} card={card} />}
      <InPublic view={view} />
      {view.phase === "over" && (
        <NextButton {...props} label={t("playAgain")} waiting={site("hostRestarts", playerAt(view, view.host))} />
      )}
    </>
  );
}

function Bidding(props: PlayProps<Types> & { card: Card }): VNode {
  const { view, card } = props;
  const bid = useChoice(props, turnDraft<Bid>(props), ({ coins }) => ["vote", { turn: view.turn, coins }]);
  return (
    <>
      <Heading>{t("purse", card)}</Heading>
      {Array.from({ length: card.purse + 1 }, (_, coins) => (
        <button
          key={coins}
          type="button"
          class={bid.shown?.coins === coins ? "blue" : ""}
          aria-pressed={bid.shown?.coins === coins}
          onClick={() => bid.choose({ coins })}
        >
          {coins}
        </button>
      ))}
      {bid.isOutdated && <Outdated counts={String(bid.sent?.coins)} />}
      <footer class="actions">{!bid.isSent && bid.button(t("bid"))}</footer>
    </>
  );
}
