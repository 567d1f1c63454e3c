import { useLayoutEffect, useRef } from "preact/hooks";
import { tellFailure } from "./api.ts";

type Work = (signal: AbortSignal, isShown: () => boolean) => Promise<void>;

/**
 * For a form's request that goes on after the form is closed, since closing cannot call back what has been sent.
 * A failure is then the news. Only the form's next request abandons it.
 */
export function useOutlasting(): (work: Work) => Promise<void> {
  const shown = useRef(true);
  const latest = useRef<AbortController | undefined>(undefined);
  useLayoutEffect(
    () => () => {
      shown.current = false;
    },
    [],
  );
  return async (work) => {
    latest.current?.abort();
    latest.current = new AbortController();
    const { signal } = latest.current;
    try {
      await work(signal, () => shown.current);
    } catch (error) {
      if (signal.aborted) return;
      if (shown.current) throw error;
      tellFailure(error);
    }
  };
}
