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

/** For a part of the page that has not arrived. A browser remembers that until the page is loaded again. */
export async function reloadAfterOutage(signal: AbortSignal): Promise<void> {
  if (!(await siteAnswers()) && (await keepTrying(siteAnswers, signal))) location.reload();
}
