import type { VNode } from "preact";
import { MoveButton } from "../../../room/controls/MoveButton.tsx";
import { playerAt } from "../../../room/players.ts";
import { Said } from "../parts/Said.tsx";
import { Sprite } from "../parts/Sprite.tsx";
import type { GameProps, SeatProps } from "../props.ts";
import { t } from "../text.ts";

/** Too long for a third of a phone's width. */
const LONG_WORD = /[^\s-]{12}/;

interface SeatPickerProps extends GameProps {
  options: number[];
  picked: (number | undefined)[];
  onPick(seat: number): void;
}

export function SeatPicker({ view, game, options, picked, onPick }: SeatPickerProps): VNode {
  const packs = options.length > 12 && !options.some((seat) => LONG_WORD.test(playerAt(view, seat).name));
  const packing = packs ? "many packed" : options.length > 5 ? "many" : "";
  return (
    <div class={`names ${game.clues.length > 0 ? "" : packing}`}>
      {options.map((seat) => (
        <button key={seat} type="button" aria-pressed={picked.includes(seat)} onClick={() => onPick(seat)}>
          <Said view={view} game={game} seat={seat} />
          {picked.includes(seat) && <Sprite name="ballot" size={1.5} />}
        </button>
      ))}
    </div>
  );
}

export function Send({ target, ...props }: SeatProps & { target: number | undefined }): VNode {
  return (
    <footer class="actions">
      <MoveButton {...props} move={target !== undefined && ["vote", { turn: props.view.turn, target }]}>
        {target === undefined ? t("pickOne") : t("choose", playerAt(props.view, target))}
      </MoveButton>
    </footer>
  );
}
