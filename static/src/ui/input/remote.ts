import { getNextFocus } from "@bbc/tv-lrud-spatial";

/** Some televisions name a key by its number alone. */
const [OK, LEFT, RIGHT, DOWN] = [13, 37, 39, 40];

/** In a field with text, Left and Right move the caret until it has reached that end. */
function movesCaret(field: Element | null, key: number): boolean {
  const { selectionStart: caret = null, value } = field as HTMLInputElement;
  return caret !== null && ((key === LEFT && caret > 0) || (key === RIGHT && caret < value.length));
}

/** Lets a remote's arrows move the focus, and its OK choose. */
export function steer(event: KeyboardEvent): void {
  const [key, focused] = [event.keyCode, document.activeElement as HTMLElement];
  if (key === OK && focused.matches("[type=radio], [type=checkbox]")) {
    event.preventDefault();
    focused.click();
  }
  if (key < LEFT || key > DOWN || event.altKey || event.shiftKey || movesCaret(focused, key)) return;
  const scope = [...document.querySelectorAll<HTMLElement>("dialog[open]")].pop();
  const from = focused.matches("body") ? null : focused;
  // From a heading, which only a script can focus, any arrow leads somewhere.
  const next = getNextFocus(from, key, scope) ?? (focused.tabIndex < 0 ? getNextFocus(null, key, scope) : null);
  // With nowhere to go the page scrolls, but a choice stays as it is.
  if (next || focused.matches("select, input")) event.preventDefault();
  next?.focus({ preventScroll: true });
  next?.scrollIntoView({ block: "center" });
}
