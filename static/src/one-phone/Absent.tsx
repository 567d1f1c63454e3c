import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import type { View } from "../api/room.ts";
import { leavingWarning } from "../games/halfword/phone/phone.tsx";
import { SeatPicker } from "../games/halfword/phone/SeatPicker.tsx";
import type { GameProps } from "../games/halfword/props.ts";
import type { Types as Halfword } from "../games/halfword/types.ts";
import { playerAt } from "../room/players.ts";
import { Confirm, YesOrNo } from "../ui/dialogs/Confirm.tsx";
import { Dialog } from "../ui/dialogs/Dialog.tsx";
import { takeOut } from "./evening.ts";
import { t } from "./text.ts";

const takingOut = (view: View<Halfword>, seat: number): { label: string; question: string; onYes(): void } => ({
  label: t("takeOutName", playerAt(view, seat)),
  question: `${leavingWarning(view, seat) ?? ""} ${t("takeOutAsk", playerAt(view, seat))}`,
  onYes: () => takeOut(seat),
});

interface Props {
  view: View<Halfword>;
  seat: number;
  skipping: "skipCard" | "skipBallot";
  onSkip(): void;
}

/** For when the phone cannot be passed to the player whose turn it is. */
export function NotHere({ view, seat, skipping, onSkip }: Props): VNode {
  const open = useSignal(false);
  const title = t("notHere", playerAt(view, seat));
  const skip = (): void => {
    open.value = false;
    onSkip();
  };
  return (
    <>
      <button type="button" class="plain small" onClick={() => (open.value = true)}>
        {title}
      </button>
      {open.value && (
        <Dialog title={title} onClose={() => (open.value = false)}>
          <div class="stack">
            <button type="button" onClick={skip}>
              {t(skipping)}
            </button>
            <p class="soft">{t(`${skipping}Text`)}</p>
            <Confirm {...takingOut(view, seat)} />
          </div>
        </Dialog>
      )}
    </>
  );
}

export function TakeOutDialog({ view, game, onClose }: GameProps & { onClose(): void }): VNode {
  const seat = useSignal<number | undefined>(undefined);
  if (seat.value !== undefined) return <YesOrNo {...takingOut(view, seat.value)} onClose={onClose} />;
  return (
    <Dialog title={t("takeOut")} onClose={onClose}>
      <SeatPicker
        view={view}
        game={game}
        options={view.players.map((player) => player.seat)}
        picked={[]}
        onPick={(it) => (seat.value = it)}
      />
    </Dialog>
  );
}
