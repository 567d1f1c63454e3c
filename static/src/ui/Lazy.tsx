import type { ComponentChildren } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { reloadAfterOutage } from "../browser/network.ts";
import { t } from "../text/site.ts";
import { LoadFailed, Loading, Reload } from "./page/Notice.tsx";

interface Props<T> {
  /** Called once. */
  load(): Promise<T>;
  /** For a part of a screen. It shows nothing while it loads. */
  quietly?: boolean;
  children(loaded: T): ComponentChildren;
}

export function Lazy<T>({ load, quietly, children }: Props<T>): ComponentChildren {
  const [state, setState] = useState<{ loaded: T } | "loading" | "failed">("loading");
  // A plain effect would wait for a frame to be painted before the download began.
  useLayoutEffect(() => {
    const life = new AbortController();
    const recover = (): Promise<void> => {
      setState("failed");
      return reloadAfterOutage(life.signal);
    };
    load().then((loaded) => setState({ loaded }), recover);
    return () => life.abort();
  }, []);

  if (state === "loading") return quietly ? null : <Loading />;
  if (state !== "failed") return children(state.loaded);
  if (!quietly) return <LoadFailed why={t("offline")} />;
  return (
    <div class="stack" role="alert">
      <p class="error">{t("loadFailed")}</p>
      <Reload />
    </div>
  );
}
