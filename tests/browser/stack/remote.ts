import { expect } from "@playwright/test";

/** Runs in a page: the arrows that lead from the focus towards the target, the likelier first. None once it is there. */
function arrowsTowards([selector, text]) {
  const target = Array.from(document.querySelectorAll(selector)).find((it) => it.textContent.includes(text));
  const focused = document.activeElement;
  if (focused === target || (target.contains(focused) && target.matches("label"))) return [];
  const [from, to] = [focused.getBoundingClientRect(), target.getBoundingClientRect()];
  const sideways = to.left >= from.right ? ["Right"] : to.right <= from.left ? ["Left"] : [];
  return sideways.concat(to.top >= from.bottom - 1 ? "Down" : to.bottom <= from.top + 1 ? "Up" : [], "Down");
}

/** Runs in a page. */
function showsFocus() {
  const focused = document.activeElement;
  const { top, bottom } = focused.getBoundingClientRect();
  const marked = focused.matches(".option-group input") ? focused.nextElementSibling : focused;
  return (
    getComputedStyle(marked).outlineStyle === "solid" && top >= innerHeight * 0.049 && bottom <= innerHeight * 0.951
  );
}

/** Presses arrows as somebody would who sees the screen, who must also see the focus after each. */
export async function steerTo({ run, press }, selector, text = "") {
  for (let presses = 0; presses < 25; presses++) {
    const arrows = await run(arrowsTowards, [selector, text]);
    if (arrows.length === 0) return;
    // Whoever goes round in a circle tries the other way.
    await press(arrows[presses % 3 === 2 && arrows.length > 2 ? 1 : 0]);
    await expect.poll(() => run(showsFocus), { message: "the focus is in view" }).toBe(true);
  }
  throw new Error(`the arrows do not lead to ${selector} ${text}`);
}
