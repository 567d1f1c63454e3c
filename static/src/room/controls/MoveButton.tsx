import type { ComponentChildren, VNode } from "preact";
import { useAfter } from "../../ui/timing.ts";
import type { Move } from "../connection/local-player.ts";
import type { ActorProps } from "../game.ts";

interface Props extends ActorProps {
  /** False until the player has chosen enough to make one. */
  move: Move | false;
  /** How long it stays inactive, so that a double tap on the screen before does not land on it. */
  notForMs?: number;
  class?: string;
  onPress?(): void;
  children: ComponentChildren;
}

/** Makes a move. */
export function MoveButton({ view, player, move, notForMs = 400, ...button }: Props): VNode {
  const settled = useAfter(notForMs, view.turn);
  return (
    <button
      type="button"
      class={button.class ?? "primary"}
      disabled={!move || !settled || player.busy.value}
      onClick={() => {
        button.onPress?.();
        if (move) player.act(move[0], move[1]);
      }}
    >
      {button.children}
    </button>
  );
}
