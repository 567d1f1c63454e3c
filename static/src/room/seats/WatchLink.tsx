import type { VNode } from "preact";
import { t } from "../../text/site.ts";

/** For whoever finds a room full or locked. */
export const WatchLink = ({ code }: { code: string }): VNode => (
  <a class="button blue" href={`#${code}/watch`}>
    {t("watchAlong")}
  </a>
);
