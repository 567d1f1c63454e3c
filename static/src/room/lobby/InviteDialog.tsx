import type { VNode } from "preact";
import { t } from "../../text/site.ts";
import { Dialog } from "../../ui/dialogs/Dialog.tsx";
import { Lazy } from "../../ui/Lazy.tsx";
import { joinLink } from "./link.ts";

export function InviteDialog({ code, onClose }: { code: string; onClose(): void }): VNode {
  return (
    <Dialog title={t("invite")} outlastsTurn onClose={onClose}>
      <Lazy load={() => import("./Invite.tsx")} quietly>
        {({ Invite }) => <Invite link={joinLink(code)} />}
      </Lazy>
    </Dialog>
  );
}
