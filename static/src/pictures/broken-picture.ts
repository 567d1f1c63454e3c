import { type Signal, useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { keepTrying } from "../browser/network.ts";

const loads = (src: string): Promise<boolean> =>
  new Promise((resolve) =>
    Object.assign(new Image(), { onload: () => resolve(true), onerror: () => resolve(false), src }),
  );

/** To be set when the picture at `source` has failed. It is cleared once the picture can be had after all. */
export function useBroken(source: string): Signal<boolean> {
  const broken = useSignal(false);
  useEffect(() => {
    if (!broken.value) return;
    const life = new AbortController();
    keepTrying(() => loads(source), life.signal).then((hasLoaded) => {
      if (hasLoaded) broken.value = false;
    });
    return () => life.abort();
  }, [broken.value, source]);
  return broken;
}
