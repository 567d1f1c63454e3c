import type { VNode } from "preact";
import { useContext, useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { slow } from "../../api/delays.ts";
import type { AnyGame, Move } from "../../api/room.ts";
import { type Draft, draft } from "../../browser/drafts.ts";
import { t } from "../../text/site.ts";
import type { ActorProps } from "../game.ts";
import { BorrowedPhoneContext } from "../sharing/borrowed-phone.ts";
import { MoveButton } from "./MoveButton.tsx";
import { sameValue } from "./same-value.ts";

/** What this seat has entered in this turn and not yet sent. */
export const turnDraft = <T,>({ view, player }: ActorProps): Draft<T> =>
  draft(player.isCompanion ? `turn of ${player.seat}` : "turn", `${view.code} ${view.turn} ${player.seat}`);

/** `T` is what the screen keeps, which may be less than a whole `Vote`. */
export interface Choice<T, Vote> {
  /** What is on the screen. */
  shown: T | Vote | undefined;
  /** What the room has. */
  sent: Vote | undefined;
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
export function useChoice<G extends AnyGame, T>(
  props: ActorProps<G>,
  unsent: Draft<T>,
  toMove: (value: T | G["vote"]) => NoInfer<Move<G>> | false,
): Choice<T, G["vote"]> {
  const { view, player } = props;
  const sent = player.voteIn(view.turn) ?? undefined;
  const shown = unsent.value ?? sent;
  const wasPressed = useRef(false);
  const isSettled = sent !== undefined && !player.busy.value;
  const isSame = sameValue(sent, shown);
  const isSent = isSettled && isSame;
  const borrowed = useContext(BorrowedPhoneContext);
  useLayoutEffect(() => {
    if (shown !== undefined && !sameValue(shown, [])) borrowed?.look();
  }, []);
  // From now on the screen follows the room, where another tab of this seat may change the choice.
  useEffect(() => {
    if (isSent) unsent.value = undefined;
  }, [isSent, JSON.stringify(unsent.value)]);
  return {
    shown,
    sent,
    isSent,
    isOutdated: sent !== undefined && !isSame && (isSettled || slow.value > 0),
    choose(value) {
      unsent.value = value;
      const move = toMove(value);
      if (move && (wasPressed.current || sent !== undefined)) player.act(...move);
    },
    button: (label) => (
      <MoveButton {...props} move={shown !== undefined && toMove(shown)} onPress={() => (wasPressed.current = true)}>
        {label}
      </MoveButton>
    ),
  };
}

export const Outdated = ({ counts }: { counts: string }): VNode => <b class="attention">{t("unsent", { counts })}</b>;
