import type { VNode } from "preact";
import type { View } from "../../api/room.ts";
import { t } from "../../text/site.ts";
import { Dialog } from "../../ui/dialogs/Dialog.tsx";
import type { Game } from "../game.ts";

export function RulesDialog({ game, view, onClose }: { game: Game; view?: View; onClose(): void }): VNode {
  return (
    <Dialog title={t("howToPlay")} outlastsTurn onClose={onClose}>
      <game.Rules view={view} />
    </Dialog>
  );
}
