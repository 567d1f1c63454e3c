import { useEffect } from "preact/hooks";
import { t } from "../text/site.ts";

/** Browsers offer this over HTTPS alone, and take it back whenever the page is hidden. WebKit grants it only at a tap. */
export function useAwakeScreen(wanted: boolean): void {
  useEffect(() => {
    if (!wanted) return;
    let [lock, isWanted]: [WakeLockSentinel | undefined, boolean] = [undefined, true];
    const keep = (granted: WakeLockSentinel): void => {
      if (isWanted && lock?.released !== false) lock = granted;
      else granted.release();
    };
    const request = (): void => {
      if (!document.hidden && lock?.released !== false) navigator.wakeLock?.request().then(keep, () => {});
    };
    const occasions = ["visibilitychange", "touchend", "click"];
    request();
    for (const occasion of occasions) document.addEventListener(occasion, request);
    return () => {
      for (const occasion of occasions) document.removeEventListener(occasion, request);
      isWanted = false;
      lock?.release();
    };
  }, [wanted]);
}

const TITLE = document.title;
let nudges = 0;

/** Buzzes once for each `cause`, and says so in the tab's title for as long as there is one. */
export function useNudge(cause: string | undefined): void {
  const words = t("yourMove");
  useEffect(() => {
    if (cause) navigator.vibrate?.(120);
  }, [cause]);
  useEffect(() => {
    if (!cause) return;
    nudges++;
    document.title = `${words} · ${TITLE}`;
    return () => {
      if (--nudges === 0) document.title = TITLE;
    };
  }, [cause, words]);
}
