import type { ComponentChildren, VNode } from "preact";
import type { Picture } from "../api/types.ts";
import { breakable } from "../text/format.ts";
import { localised } from "../text/language.ts";
import { t } from "../text/site.ts";
import { Lazy } from "../ui/Lazy.tsx";
import { useBroken } from "./broken-picture.ts";
import { Enlarge, tileSource } from "./Photo.tsx";
import "./tile.css";

export interface TileOptions {
  class?: string;
  /** Makes it a button. */
  onTap?: (() => void) | undefined;
  pressed?: boolean;
  enlargeable?: boolean;
  /** A badge. */
  children?: ComponentChildren;
}

interface Props extends TileOptions {
  picture: Picture;
  letter: string;
  /** Which of the five background colours it has, from 0. */
  tint: number;
}

/** One picture or written answer, with its letter. If the picture does not load, its colour and label stand in. */
export function PictureTile(props: Props): VNode {
  const { picture, letter, tint, class: className = "", onTap, pressed, enlargeable, children } = props;
  const source = picture.credit ? tileSource(picture.url ?? "") : `.${picture.url}`;
  const broken = useBroken(source);
  const { url, credit, color, blur_hash, text: written } = picture;
  const { text, lang } = localised(picture.alt);
  const face = (
    <>
      <b class="letter" translate={false}>
        {letter}
      </b>
      {blur_hash && (
        <Lazy load={() => import("./Blur.tsx").catch(() => undefined)} quietly>
          {(loaded) => loaded && <loaded.Blur hash={blur_hash} />}
        </Lazy>
      )}
      {url && !broken.value && <img src={source} alt="" draggable={false} onError={() => (broken.value = true)} />}
      {written ? (
        <span class={`label ${/.{25}|\S{12}/.test(written) ? "long" : ""}`} dir="auto">
          {breakable(written)}
        </span>
      ) : (
        <span class="label" lang={lang}>
          {text || `${t("photoBy")} ${credit?.name}`}
        </span>
      )}
      {children}
    </>
  );
  return (
    <div
      class={`tile tint-${tint} ${credit ? "photo" : written ? "written" : ""} ${broken.value ? "broken" : ""} ${className}`}
      style={{ "--colour": color }}
    >
      {onTap ? (
        <button type="button" class="face" aria-pressed={pressed} onClick={onTap}>
          {face}
        </button>
      ) : (
        <div class="face">{face}</div>
      )}
      {credit && enlargeable && <Enlarge picture={picture} letter={letter} />}
    </div>
  );
}
