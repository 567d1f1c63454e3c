import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { t } from "../../text/site.ts";
import { Notice } from "../../ui/page/Notice.tsx";
import { SHORTEST_CODE, spaced } from "../code.ts";
import { forgetSeat, tabToken } from "../seats/seats.ts";

export function NoSuchRoom({ code }: { code: string }): VNode {
  useEffect(() => forgetSeat(tabToken(code)), [code]);
  return (
    <Notice
      title={t("goneTitle", { code: spaced(code) })}
      text={t(code.length < SHORTEST_CODE ? "cut_off" : "goneText")}
    >
      <a class="button primary" href="#home">
        {t("toStart")}
      </a>
    </Notice>
  );
}
