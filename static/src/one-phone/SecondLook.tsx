import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { SeatPicker } from "../games/halfword/phone/SeatPicker.tsx";
import type { GameProps } from "../games/halfword/props.ts";
import { playerAt } from "../room/players.ts";
import { t as site } from "../text/site.ts";
import { Dialog } from "../ui/dialogs/Dialog.tsx";
import { Holder, OwnCard, usePutAway } from "./Private.tsx";
import type { Game } from "./stored-evening.ts";
import { t } from "./text.ts";

/** A card after the deal, for a player who has forgotten theirs or was skipped. */
export function SecondLook({ view, game, saved, onClose }: GameProps & { saved: Game; onClose(): void }): VNode {
  const picked = useSignal<number | undefined>(undefined);
  const confirmed = useSignal(false);
  const player = playerAt(view, picked.value ?? null);
  const pickAgain = (): void => {
    picked.value = undefined;
    confirmed.value = false;
  };
  usePutAway(onClose);
  return (
    <Dialog title={t("lookAgain")} onClose={onClose}>
      <div class="stack">
        {picked.value === undefined ? (
          <>
            <p>{t("whoLooks")}</p>
            <SeatPicker
              view={view}
              game={game}
              options={game.playing}
              picked={[]}
              onPick={(seat) => (picked.value = seat)}
            />
          </>
        ) : confirmed.value ? (
          <>
            <Holder player={player} onNotMe={pickAgain} />
            <OwnCard view={view} saved={saved} seat={player.seat} onUnsaved={onClose} />
          </>
        ) : (
          <>
            <h2>{t("areYou", player)}</h2>
            <p>{t(saved.opened.includes(player.seat) ? "lookWarning" : "firstLook")}</p>
            <button type="button" class="primary" onClick={() => (confirmed.value = true)}>
              {site("itsMe", player)}
            </button>
            <button type="button" onClick={pickAgain}>
              {site("no")}
            </button>
          </>
        )}
      </div>
    </Dialog>
  );
}
