import { backoffMs, pause } from "../api/request.ts";

/** Repeats `attempt`, ever more rarely, until it gives true. Returns whether it did so before `signal` was aborted. */
export async function keepTrying(attempt: () => Promise<boolean>, signal: AbortSignal): Promise<boolean> {
  for (let failures = 1; ; failures++) {
    await pause(backoffMs(failures), signal);
    if (signal.aborted) return false;
    if (await attempt()) return !signal.aborted;
  }
}

export const siteAnswers = (): Promise<boolean> =>
  fetch(location.pathname, { method: "HEAD", cache: "no-store" }).then(
    ({ ok }) => ok,
    () => false,
  );
