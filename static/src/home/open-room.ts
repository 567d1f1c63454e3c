import { requestWithRetries } from "../api/request.ts";
import { tvHash } from "../browser/hidden-code.ts";
import { inBrowser, type SetUp } from "../browser/saved.ts";
import { withSeen } from "../browser/seen.ts";
import { join, tabToken } from "../room/seats/seats.ts";
import { noteSent } from "../room/settings/last-set-up.ts";

/** Makes a room and goes there. A phone takes the host's seat under `name`. */
export async function openRoom(setUp: SetUp, name: string, signal: AbortSignal): Promise<void> {
  const { settings, bigScreen, plays } = setUp;
  const { code } = await requestWithRetries<{ code: string }>("rooms", { body: withSeen(settings), signal });
  if (!bigScreen) {
    await join(code, name, signal);
    if (!plays) await requestWithRetries(`rooms/${code}/seat`, { body: { plays }, token: tabToken(code), signal });
  }
  noteSent(code, settings);
  inBrowser.write({ last: { ...setUp, code } });
  location.replace(bigScreen ? tvHash(code) : `#${code}`);
}
