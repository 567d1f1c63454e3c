import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { t } from "../../text/site.ts";
import { Dialog } from "../../ui/dialogs/Dialog.tsx";
import { NameInput } from "../../ui/forms/DraftInput.tsx";
import { Form } from "../../ui/forms/Form.tsx";
import { askForSeat, claimErrorText } from "../claims/own-claim.ts";
import type { LocalPlayer } from "../connection/local-player.ts";
import { companionsOf, isSeatInTheWay, plain, savedSeat } from "../seats/seats.ts";
import { addCompanion } from "./companions.ts";

export function AddPlayerDialog({ player, onClose }: { player: LocalPlayer; onClose(): void }): VNode {
  const { feed, token } = player;
  const name = useSignal<string | undefined>(undefined);
  const refused = useSignal<string | undefined>(undefined);
  const add = async (_: FormData, signal: AbortSignal): Promise<void> => {
    const typed = name.value ?? "";
    try {
      feed.accept(await addCompanion(feed.code, token, typed, signal));
      onClose();
    } catch (error) {
      refused.value = isSeatInTheWay(error) ? typed : undefined;
      throw error;
    }
  };
  const here = [player.seat, ...companionsOf(token).map((other) => savedSeat(other)?.seat)];
  const namesake = feed.view.value?.players.find(
    (other) =>
      refused.value === name.value && plain(other.name) === plain(name.value ?? "") && !here.includes(other.seat),
  );
  return (
    <Dialog title={t("addPlayer")} outlastsTurn onClose={onClose}>
      <div class="stack">
        <Form action={t("add")} onSubmit={add}>
          <p class="soft">{t("addPlayerText")}</p>
          <label>
            {t("newPlayer")}
            <NameInput draft={name} autofocus enterkeyhint="done" />
          </label>
        </Form>
        {namesake && (
          <Form
            action={t("askForSeat", namesake)}
            explain={claimErrorText}
            onSubmit={() => askForSeat(feed, namesake.seat, token).then(onClose)}
          >
            <p class="soft">{t("sameSeatText", namesake)}</p>
          </Form>
        )}
      </div>
    </Dialog>
  );
}
