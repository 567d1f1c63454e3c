import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import { t } from "../../text/site.ts";
import { Address } from "../../ui/Address.tsx";
import { QrCode } from "../../ui/QrCode.tsx";
import { publicOrigin } from "./link.ts";
import "./invite.css";

import "./invite.css";

export function Invite({ link }: { link: string }): VNode {
  const shown = useRef<HTMLParagraphElement>(null);
  const copied = useSignal(false);
  const copy = (): void => {
    if (shown.current) getSelection()?.selectAllChildren(shown.current);
    // `navigator.clipboard` is missing over plain HTTP, as `navigator.share` is.
    copied.value = document.execCommand("copy");
  };
  return (
    <div class="invite">
      <QrCode link={link} />
      <p class="link" ref={shown}>
        <Address text={link} />
      </p>
      {!publicOrigin.value && <p class="soft">{t("onlyThisComputer")}</p>}
      {"share" in navigator ? (
        <button type="button" class="primary" onClick={() => navigator.share({ url: link }).catch(() => {})}>
          {t("share")}
        </button>
      ) : (
        <button type="button" class="primary" aria-live="polite" onClick={copy}>
          {t(copied.value ? "copied" : "copy")}
        </button>
      )}
    </div>
  );
}
