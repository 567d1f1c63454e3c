import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { errorText, t } from "../../text/site.ts";
import { Loading, Notice } from "../../ui/page/Notice.tsx";

/** Stands on the screen while a room is opened without a form, and says so if that fails. */
export function Opening({ title, open }: { title: string; open(signal: AbortSignal): Promise<void> }): VNode {
  const error = useSignal<unknown>(undefined);
  useEffect(() => {
    const life = new AbortController();
    open(life.signal).catch((thrown) => (error.value = thrown));
    return () => life.abort();
  }, []);
  if (error.value === undefined) return <Loading />;
  return (
    <Notice title={title} text={errorText(error.value)}>
      <a class="button primary" href="#home">
        {t("toStart")}
      </a>
    </Notice>
  );
}
