import type { ComponentChildren, VNode } from "preact";

function takeFocus(heading: HTMLElement | null): void {
  if (!heading || document.querySelector("dialog[open]")) return;
  // A ref is called before its element is in the page.
  queueMicrotask(() => heading.focus({ preventScroll: true }));
  scrollTo(0, 0);
}

/** A screen's title. It takes the focus, so that a screen reader announces each new screen. */
export function Heading(props: { class?: string; translate?: boolean; children: ComponentChildren }): VNode {
  return <h1 tabIndex={-1} ref={takeFocus} {...props} />;
}
