import type { VNode } from "preact";
import { Lazy, withText } from "../../ui/Lazy.tsx";
import type { Player } from "../connection/local-player.ts";

export const AddPlayerDialog = (props: { player: Player; onClose(): void }): VNode => (
  <Lazy load={() => withText(import("./AddPlayer.tsx"))} quietly>
    {({ AddPlayer }) => <AddPlayer {...props} />}
  </Lazy>
);
