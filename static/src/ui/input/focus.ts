/**
 * A button that is pressed often goes away, which drops the focus to the top of the page.
 * It goes to the dialog that is open instead, or to the screen's heading.
 */
export function catchFocus(): void {
  let last: Element | null = null;
  addEventListener("focusin", () => {
    last = document.activeElement;
  });
  new MutationObserver(() => {
    if (!last || last.isConnected) return;
    const dialog = [...document.querySelectorAll("dialog[open]")].at(-1);
    (dialog?.querySelector("button") ?? document.querySelector("h1"))?.focus({ preventScroll: true });
  }).observe(document.body, { subtree: true, childList: true });
}
