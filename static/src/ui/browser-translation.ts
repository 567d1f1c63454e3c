import { type ComponentChild, h, options, type VNode } from "preact";

/** What `isolated` has marked: a name, a code or a secret word in a sentence. */
const ISOLATED = /(\u2068[^\u2069]*\u2069)/;

const isText = (child: unknown): child is string | number => typeof child === "string" || typeof child === "number";

function protect(child: ComponentChild): ComponentChild {
  const parts = typeof child === "string" ? child.split(ISOLATED) : [];
  if (parts.length < 2) return child;
  // In a list of their own, the parts are not taken apart again.
  const marked = parts.map((part, place) => (place % 2 ? h("span", { translate: false }, [[part]]) : part));
  return h("span", null, marked);
}

/**
 * A browser that translates the page swaps its text for `<font>` elements, and Preact would go on changing the text
 * that was taken out. So from then on an element whose text changes is made anew.
 */
export function allowTranslation(): void {
  let isTranslated = false;
  new MutationObserver(() => {
    isTranslated ||= !!document.querySelector("font");
  }).observe(document.body, { subtree: true, childList: true });

  const others = options.vnode;
  options.vnode = (vnode: VNode) => {
    const children: ComponentChild[] = [].concat(vnode.props.children as never);
    if (typeof vnode.type === "string" && children.some(isText)) {
      if (isTranslated) vnode.key = `${vnode.key} ${children.filter(isText)}`;
      vnode.props.children = children.map(protect);
    }
    others?.(vnode);
  };
}
