import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { t } from "../../text/site.ts";
import { Dialog } from "../dialogs/Dialog.tsx";
import { Lazy } from "../Lazy.tsx";
import "./keepsake.css";

interface Props {
  fileName: string;
  draw(): HTMLCanvasElement | Promise<HTMLCanvasElement>;
}

/** A button that draws a picture of the game, and offers to share or save it. */
export function Keepsake(props: Props): VNode {
  const open = useSignal(false);
  return (
    <>
      <button type="button" class="keep" onClick={() => (open.value = true)}>
        {t("keep")}
      </button>
      {open.value && (
        <Dialog title={t("keep")} onClose={() => (open.value = false)}>
          <Lazy load={() => develop(props)} quietly>
            {(picture) => <Offer {...picture} />}
          </Lazy>
        </Dialog>
      )}
    </>
  );
}

interface Picture {
  url: string;
  file: File;
}

async function develop({ draw, fileName }: Props): Promise<Picture> {
  const canvas = await draw();
  const blob = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve));
  return { url: canvas.toDataURL(), file: new File([blob ?? ""], `${fileName}.png`, { type: "image/png" }) };
}

function Offer({ url, file }: Picture): VNode {
  const shared = { files: [file] };
  const canShare = navigator.canShare?.(shared);
  return (
    <div class="stack">
      <img class="keepsake" src={url} alt={t("picture")} />
      <div class="row">
        <a class={canShare ? "button" : "button primary"} href={url} download={file.name}>
          {t("savePicture")}
        </a>
        {canShare && (
          <button type="button" class="primary" onClick={() => navigator.share(shared).catch(() => {})}>
            {t("sharePicture")}
          </button>
        )}
      </div>
    </div>
  );
}
