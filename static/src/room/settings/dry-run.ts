import { useEffect, useState } from "preact/hooks";
import { ApiError, failedWith } from "../../api/request.ts";
import { language } from "../../text/language.ts";
import { type Explain, errorText } from "../../text/site.ts";

const TYPING_PAUSE_MS = 300;

export interface Judged<T> {
  found?: T;
  /** The rules' refusal, in words. */
  problem?: string;
}

/** What the rules say of something in a form, a moment after `key` has changed. */
export function useJudged<T>(key: string, explain: Explain, judge: () => Promise<T>): Judged<T> {
  const [judged, setJudged] = useState<Judged<T>>({});
  useEffect(() => {
    // Without a connection nothing is known, and saving will tell.
    const refused = (error: unknown): Judged<T> =>
      error instanceof ApiError && !error.transient && !failedWith(error, "slow_down")
        ? { problem: errorText(error, explain) }
        : {};
    let isCurrent = true;
    const ask = async (): Promise<void> => {
      const answer = await judge().then((found) => ({ found }), refused);
      if (isCurrent) setJudged(answer);
    };
    const timer = setTimeout(ask, TYPING_PAUSE_MS);
    return () => {
      isCurrent = false;
      clearTimeout(timer);
    };
  }, [key, language.value]);
  return judged;
}
