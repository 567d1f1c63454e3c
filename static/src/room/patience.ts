import type { View } from "../api/room.ts";
import { useReached } from "../ui/timing.ts";
import type { ActorProps } from "./game.ts";

/** Whether the turn has lasted so long that any player may move it on. */
export const useOverdue = (view: View): boolean => useReached(view.patience_ends);

/** The host, or anybody in an overdue turn. */
export const useLeads = ({ view, player }: ActorProps): boolean => useOverdue(view) || player.hosts;
