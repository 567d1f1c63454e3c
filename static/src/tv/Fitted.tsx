import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { language } from "../text/language.ts";
import { scaleToFit } from "./scale-to-fit.ts";

interface Props {
  class?: string;
  /** The size of its text when there is room, in em of the smallest. */
  largest?: number;
  children: ComponentChildren;
}

/** A part of the big screen, which cannot be scrolled. It is fitted anew whenever it changes. */
export function Fitted({ class: className = "", largest = 1, children }: Props): VNode {
  const [frame, content] = [useRef<HTMLDivElement>(null), useRef<HTMLDivElement>(null)];
  useLayoutEffect(() => {
    const [outer, inner] = [frame.current, content.current];
    if (!outer || !inner) return;
    const refit = (): void => scaleToFit(outer, inner, largest);
    refit();
    const changes = new MutationObserver(refit);
    changes.observe(inner, { subtree: true, childList: true, characterData: true });
    addEventListener("resize", refit);
    document.fonts.addEventListener("loadingdone", refit);
    return () => {
      changes.disconnect();
      removeEventListener("resize", refit);
      document.fonts.removeEventListener("loadingdone", refit);
    };
  }, [largest, language.value]);
  return (
    <div class="fitted" ref={frame}>
      <div class={className} ref={content}>
        {children}
      </div>
    </div>
  );
}
