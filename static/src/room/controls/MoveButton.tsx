import type { ComponentChildren, VNode } from "preact";
import type { AnyGame, Move } from "../../api/room.ts";
import { useAfter } from "../../ui/timing.ts";
import type { ActorProps } from "../game.ts";

interface Props<G extends AnyGame> extends ActorProps<G> {
  /** False until the player has chosen enough to make one. */
  move: NoInfer<Move<G>> | false;
  /** How long it stays inactive, so that a double tap on the screen before does not land on it. */
  notForMs?: number;
  class?: string;
  onPress?(): void;
  children: ComponentChildren;
}

/** Makes a move. */
export function MoveButton<G extends AnyGame>({ view, player, move, notForMs = 400, ...button }: Props<G>): VNode {
  const settled = useAfter(notForMs, view.turn);
  return (
    <button
      type="button"
      class={button.class ?? "primary"}
      disabled={!move || !settled || player.busy.value}
      onClick={() => {
        button.onPress?.();
        if (move) player.act(...move);
      }}
    >
      {button.children}
    </button>
  );
}
