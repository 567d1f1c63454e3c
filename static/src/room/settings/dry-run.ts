import { useEffect, useState } from "preact/hooks";
import { ApiError, failedWith } from "../../api/request.ts";
import { language } from "../../text/language.ts";
import { type Explain, errorText } from "../../text/site.ts";

const TYPING_PAUSE_MS = 300;

export interface DryRun<T> {
  found?: T;
  /** The rules' refusal, in words. */
  problem?: string;
  cause?: string;
}

/** What the rules say of something in a form, a moment after `key` has changed. */
export function useDryRun<T>(key: string, explain: Explain, askRules: () => Promise<T>): DryRun<T> {
  const [outcome, setOutcome] = useState<DryRun<T>>({});
  useEffect(() => {
    // Without a connection nothing is known, and saving will tell.
    const refused = (error: unknown): DryRun<T> =>
      error instanceof ApiError && !error.transient && !failedWith(error, "slow_down")
        ? { problem: errorText(error, explain), cause: error.fault.cause }
        : {};
    let isCurrent = true;
    const ask = async (): Promise<void> => {
      const answer = await askRules().then((found) => ({ found }), refused);
      if (isCurrent) setOutcome(answer);
    };
    const timer = setTimeout(ask, TYPING_PAUSE_MS);
    return () => {
      isCurrent = false;
      clearTimeout(timer);
    };
  }, [key, language.value]);
  return outcome;
}
