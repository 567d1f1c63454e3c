import type { VNode } from "preact";
import { inBrowser } from "../browser/saved.ts";
import { Opening } from "../room/pages/Opening.tsx";
import { t } from "../text/site.ts";
import { openRoom } from "./open-room.ts";

/** Makes a room as this browser last set one up. */
export function Again(): VNode {
  const { last, name } = inBrowser.read();
  const open = async (signal: AbortSignal): Promise<void> =>
    last ? openRoom(last, name, signal) : location.replace("#home");
  return <Opening title={t("sameAgain")} open={open} />;
}
