import type { ComponentChildren, VNode } from "preact";
import type { ScioView } from "../../api/types.ts";
import { breakable } from "../../text/format.ts";
import { localised } from "../../text/language.ts";
import { Lazy } from "../../ui/Lazy.tsx";
import { useBroken } from "./broken-picture.ts";
import { Credit, Enlarge, tileSource } from "./Photo.tsx";
import { letter } from "./round.ts";
import { t } from "./text.ts";

interface Props {
  scio: ScioView;
  position: number;
  class?: string;
  /** Makes it a button. */
  onTap?: (() => void) | undefined;
  pressed?: boolean;
  enlargeable?: boolean;
  /** A badge. */
  children?: ComponentChildren;
}

/** One picture or written answer, with its letter. If the picture does not load, its colour and label stand in. */
export function Tile(props: Props): VNode | null {
  const { scio, position, class: className = "", onTap, pressed, enlargeable, children } = props;
  const picture = scio.pictures[position];
  const source = picture?.credit ? tileSource(picture.url ?? "") : `.${picture?.url}`;
  const broken = useBroken(source);
  if (!picture) return null;
  const { url, credit, color, blur_hash, text: written } = picture;
  const { text, lang } = localised(picture.alt);
  const face = (
    <>
      <b class="letter" translate={false}>
        {letter(position)}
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
      class={`tile tint-${position} ${credit ? "photo" : written ? "written" : ""} ${broken.value ? "broken" : ""} ${className}`}
      style={{ "--colour": color }}
    >
      {onTap ? (
        <button type="button" class="face" aria-pressed={pressed} onClick={onTap}>
          {face}
        </button>
      ) : (
        <div class="face">{face}</div>
      )}
      {credit && enlargeable && <Enlarge picture={picture} letter={letter(position)} />}
    </div>
  );
}

export const Credits = ({ scio }: { scio: ScioView }): VNode => <Credit pictures={scio.pictures} letters="ABCDE" />;
