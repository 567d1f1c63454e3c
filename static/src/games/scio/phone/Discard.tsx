import type { VNode } from "preact";
import { turnDraft } from "../../../room/controls/choice.tsx";
import { MoveButton } from "../../../room/controls/MoveButton.tsx";
import { useOverdue } from "../../../room/patience.ts";
import { playerAt } from "../../../room/players.ts";
import { Icon } from "../../../ui/Icon.tsx";
import { Credits, Tile } from "../parts/Tile.tsx";
import { letter, type PhoneProps } from "../round.ts";
import { t } from "../text.ts";
import { StopWaiting } from "./StopWaiting.tsx";

export function Discard(props: PhoneProps): VNode {
  const { view, scio, player } = props;
  const { turn } = view;
  const picked = turnDraft<number>(props);
  const overdue = useOverdue(view);
  const choosing = player.seat === scio.candidate;
  const pick = (position: number): void => {
    picked.value = picked.value === position ? undefined : position;
  };

  return (
    <>
      {choosing && <p class="prompt">{t("discardYou")}</p>}
      <div class="tiles five">
        {scio.pictures.map(({ id }, position) => (
          <Tile
            key={id}
            scio={scio}
            position={position}
            class={picked.value === position ? "out" : ""}
            enlargeable
            pressed={picked.value === position}
            onTap={choosing ? () => pick(position) : undefined}
          >
            {picked.value === position && <Icon name="cross" />}
          </Tile>
        ))}
      </div>
      <Credits scio={scio} />
      <footer class="actions">
        {choosing ? (
          <div class="row">
            {scio.can_swap && (
              <MoveButton {...props} move={["swap", { turn }]} class="small">
                {t("swap")}
              </MoveButton>
            )}
            <MoveButton {...props} move={picked.value !== undefined && ["discard", { turn, picture: picked.value }]}>
              {picked.value === undefined ? t("pickOne") : t("discard", { letter: letter(picked.value) })}
            </MoveButton>
          </div>
        ) : (
          <p class="waiting">{t("discardThem", playerAt(view, scio.candidate))}</p>
        )}
        {overdue && !choosing && <StopWaiting {...props} />}
      </footer>
    </>
  );
}
