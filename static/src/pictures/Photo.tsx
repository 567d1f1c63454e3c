import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import type { Picture } from "../api/types.ts";
import { isolated } from "../text/format.ts";
import { localised } from "../text/language.ts";
import { t } from "../text/site.ts";
import { Dialog } from "../ui/dialogs/Dialog.tsx";
import { Icon } from "../ui/Icon.tsx";
import "./photo.css";

const WIDTHS = [360, 540, 720, 1080];
const UNSPLASH = "https://unsplash.com/?utm_source=parlour&utm_medium=referral";

/** Unsplash's terms ask for its own address to be kept whole, so sizes are appended. */
export const sized = (url: string, width: number, cropped = true): string =>
  `${url}${url.includes("?") ? "&" : "?"}w=${width}${cropped ? `&h=${width * 0.75}&fit=crop` : "&fit=max"}&q=70&auto=format`;

/** One size for all tiles of a screen, so that each photo is downloaded once a round. */
export function tileSource(url: string): string {
  const needed = Math.min(innerWidth / 2, Math.max(256, innerWidth / 4)) * Math.min(devicePixelRatio, 3);
  return sized(url, WIDTHS.find((width) => width >= needed) ?? 1440);
}

/** Stands apart from the pictures, so that no tap meant for one can open a link. */
export function Credit({ pictures, letters = "" }: { pictures: Picture[]; letters?: string }): VNode | null {
  if (!pictures.some(({ credit }) => credit)) return null;
  return (
    <p class="credit">
      {t(pictures.length > 1 ? "photosBy" : "photoBy")}{" "}
      {pictures.map(({ id, credit }, position) => (
        <span key={id}>
          {letters && <b>{letters[position]}&nbsp;</b>}
          <a href={credit?.url} target="_blank" rel="noopener">
            {isolated(credit?.name ?? "")}
          </a>
          {" · "}
        </span>
      ))}
      <a href={UNSPLASH} target="_blank" rel="noopener">
        Unsplash
      </a>
    </p>
  );
}

export function Enlarge({ picture, letter }: { picture: Picture; letter: string }): VNode {
  const open = useSignal(false);
  return (
    <>
      <button
        type="button"
        class="icon enlarge"
        aria-label={t("enlarge", { letter })}
        onClick={() => (open.value = true)}
      >
        <Icon name="expand" />
      </button>
      {open.value && (
        <Dialog title={letter} onClose={() => (open.value = false)}>
          <img
            class="enlarged"
            src={sized(picture.url ?? "", 1080, false)}
            alt={localised(picture.alt).text}
            style={{ background: picture.color }}
          />
          <Credit pictures={[picture]} />
        </Dialog>
      )}
    </>
  );
}
