import type { VNode } from "preact";
import type { View } from "../api/types.ts";
import { MoveButton } from "../room/MoveButton.tsx";
import { playerAt } from "../room/players.ts";
import { Sprite } from "./Sprite.tsx";
import type { SeatProps } from "./table.ts";
import { t } from "./text.ts";

interface OptionsProps {
  view: View;
  options: number[];
  picked: (number | undefined)[];
  onPick(seat: number): void;
}

export function Options({ view, options, picked, onPick }: OptionsProps): VNode {
  return (
    <div class={`names ${options.length > 5 ? "many" : ""} ${options.length > 12 ? "packed" : ""}`}>
      {options.map((seat) => (
        <button key={seat} type="button" aria-pressed={picked.includes(seat)} onClick={() => onPick(seat)}>
          <bdi>{playerAt(view, seat).name}</bdi>
          {picked.includes(seat) && <Sprite name="ballot" size={1.5} />}
        </button>
      ))}
    </div>
  );
}

export function Send({
  target,
  label,
  ...props
}: SeatProps & { target: number | undefined; label: "voteFor" | "choose" }): VNode {
  return (
    <footer class="actions">
      <MoveButton {...props} action="vote" fields={{ target }} disabled={target === undefined}>
        {target === undefined ? t("pickOne") : t(label, playerAt(props.view, target))}
      </MoveButton>
    </footer>
  );
}
