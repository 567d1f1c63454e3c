import type { VNode } from "preact";
import { t } from "../../text/site.ts";
import { Confirm } from "../../ui/dialogs/Confirm.tsx";
import type { Actor } from "../game.ts";

export function TakeOver({ player, label, onAsked }: { player: Actor; label?: string; onAsked?(): void }): VNode {
  const ask = (): void => {
    player.act("claim", { host: true });
    onAsked?.();
  };
  return <Confirm label={label ?? t("takeOver")} question={t("takeOverAsk")} onYes={ask} />;
}
