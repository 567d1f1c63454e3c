import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { failedWith, requestWithRetries } from "../../api/request.ts";
import type { Me, View } from "../../api/room.ts";
import { LocalPlayer } from "../connection/local-player.ts";
import type { SeatedProps } from "../props.ts";
import { companionsOf, forgetSeat, namesake, newToken, shareWith, takeSeat } from "../seats/seats.ts";

/** Takes another seat, which shares this device with that of `token`. */
export async function addCompanion(code: string, token: string, name: string, signal: AbortSignal): Promise<View> {
  const here = [token, ...companionsOf(token)];
  const known = namesake(code, name);
  const added = known && !here.includes(known) ? known : newToken();
  const { view } = await takeSeat(code, added, name, signal).catch((error) => {
    if (!signal.aborted && added !== known) forgetSeat(added);
    throw error;
  });
  shareWith(token, added);
  return view;
}

/** All who share this device, in the order of their seats, once the room has confirmed each. They have one feed. */
export function useCompanions({ feed, view, player }: SeatedProps): LocalPlayer[] | undefined {
  const known = useSignal<LocalPlayer[]>([]);
  const tokens = companionsOf(player.token);
  const sure = known.value.filter((other) => tokens.includes(other.token) && other.isIn(view));
  const unsure = tokens.filter((token) => !sure.some((other) => other.token === token));
  useEffect(() => {
    for (const token of unsure) {
      requestWithRetries<Me>(`rooms/${feed.code}/me`, { token, signal: feed.signal }).then(
        (me) =>
          (known.value = [
            ...known.value.filter((other) => other.token !== token),
            new LocalPlayer(feed, token, me, true),
          ]),
        (error) => (failedWith(error, "unauthorized") ? forgetSeat(token) : feed.giveUpOn(error)),
      );
    }
  }, [unsure.join(), unsure.length > 0 && view.version]);
  return unsure.length > 0 ? undefined : [player, ...sure].sort((a, b) => a.seat - b.seat);
}
