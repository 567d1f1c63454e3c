import type { VNode } from "preact";
import { useContext, useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { slow } from "../../api/delays.ts";
import { type Draft, draft } from "../../browser/drafts.ts";
import { t } from "../../text/site.ts";
import type { Move } from "../connection/local-player.ts";
import type { ActorProps } from "../game.ts";
import { HoldingContext } from "../sharing/shown-secret.ts";
import { MoveButton } from "./MoveButton.tsx";

/** What this seat has entered in this turn and not yet sent. */
export const turnDraft = <T,>({ view, player }: ActorProps): Draft<T> =>
  draft(player.isCompanion ? `turn of ${player.seat}` : "turn", `${view.code} ${view.turn} ${player.seat}`);

export interface Choice<T> {
  /** What is on the screen. */
  shown: T | undefined;
  /** What the room has. */
  sent: T | undefined;
  /** The two are the same, and nothing is on its way. */
  isSent: boolean;
  /** An earlier choice is the one that counts, and nothing is about to replace it. */
  isOutdated: boolean;
  choose(value: T): void;
  /** The button for the first time. */
  button(label: string): VNode;
}

/**
 * The one way to make a secret choice that can be changed. It is sent with a button, and from then on each change is
 * sent by itself. `toMove` gives false for a choice that is not complete.
 */
export function useChoice<T>(props: ActorProps, unsent: Draft<T>, toMove: (value: T) => Move | false): Choice<T> {
  const { view, player } = props;
  const sent = (player.voteIn(view.turn) ?? undefined) as T | undefined;
  const shown = unsent.value ?? sent;
  const wasPressed = useRef(false);
  const isSettled = sent !== undefined && !player.busy.value;
  const isSame = String(sent) === String(shown);
  const isSent = isSettled && isSame;
  const holding = useContext(HoldingContext);
  useLayoutEffect(() => {
    if (String(shown ?? "")) holding?.look();
  }, []);
  // From now on the screen follows the room, where another tab of this seat may change the choice.
  useEffect(() => {
    if (isSent) unsent.value = undefined;
  }, [isSent, String(unsent.value)]);
  return {
    shown,
    sent,
    isSent,
    isOutdated: sent !== undefined && !isSame && (isSettled || slow.value > 0),
    choose(value) {
      unsent.value = value;
      const move = toMove(value);
      if (move && (wasPressed.current || sent !== undefined)) player.act(move[0], move[1]);
    },
    button: (label) => (
      <MoveButton {...props} move={shown !== undefined && toMove(shown)} onPress={() => (wasPressed.current = true)}>
        {label}
      </MoveButton>
    ),
  };
}

export const Outdated = ({ counts }: { counts: string }): VNode => <b class="attention">{t("unsent", { counts })}</b>;
