/** The parts of a screen that is for one player's eyes. */

import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { View } from "../api/room.ts";
import { Card } from "../games/halfword/phone/Card.tsx";
import type { Types as Halfword } from "../games/halfword/types.ts";
import { Name } from "../ui/Name.tsx";
import { noteLook } from "./evening.ts";
import type { Game } from "./stored-evening.ts";
import { t } from "./text.ts";

/** Whatever is private must be covered when the app is put away, since another hand may pick it up. */
export function usePutAway(cover: () => void): void {
  useLayoutEffect(() => {
    document.addEventListener("visibilitychange", cover);
    return () => document.removeEventListener("visibilitychange", cover);
  }, [cover]);
}

/** Whose screen this is, and the way back for somebody else who has said yes. */
export function Holder({ player, onNotMe }: { player: { name: string }; onNotMe(): void }): VNode {
  return (
    <div class="holding">
      <Name of={player} class="holder" />
      <button type="button" class="plain small" onClick={onNotMe}>
        {t("notMe")}
      </button>
    </div>
  );
}

interface OwnCardProps {
  view: View<Halfword>;
  saved: Game;
  seat: number;
  onRead?(): void;
  /** It must take the card away. */
  onUnsaved(): void;
}

/** The look is saved at the first press, before the word is drawn, so closing the app cannot hide it. */
export function OwnCard({ view, saved, seat, onRead, onUnsaved }: OwnCardProps): VNode | null {
  const isNoted = useRef(false);
  const card = saved.cards[seat];
  const note = (): void => {
    isNoted.current ||= noteLook(seat);
    if (isNoted.current) onRead?.();
    else onUnsaved();
  };
  return card ? <Card view={view} card={card} seat={seat} onRead={note} /> : null;
}
