import { useSignal } from "@preact/signals";
import { useEffect, useRef } from "preact/hooks";
import { tellFailure } from "./api.ts";
import { clearNews } from "./news.tsx";

interface Fetched<T> {
  data: T | undefined;
  /** Does `change`, if there is one, and then loads afresh. A failure of either is the news. */
  reload(change?: () => Promise<unknown>): Promise<void>;
}

/** Loads again whenever `key` changes. */
export function useFetched<T>(load: () => Promise<T>, key = ""): Fetched<T> {
  const data = useSignal<T | undefined>(undefined);
  const latest = useRef(0);
  const reload = async (change?: () => Promise<unknown>): Promise<void> => {
    try {
      if (change) clearNews();
      await change?.();
      const mine = ++latest.current;
      const loaded = await load();
      if (mine === latest.current) data.value = loaded;
    } catch (error) {
      tellFailure(error);
    }
  };
  useEffect(() => void reload(), [key]);
  return { data: data.value, reload };
}
