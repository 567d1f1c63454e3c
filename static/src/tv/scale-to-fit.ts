import { t } from "../text/site.ts";

const STEP = 0.05;
/** Ever plainer layouts, which the style sheets define. */
const LAYOUTS = [[], ["tight"], ["tight", "tighter"]];
/** No list is made shorter than this, which spares a game's rules and a ranking. */
const FEWEST_ENTRIES = 4;

/**
 * Gives `content` the fullest layout that fits into `frame`, with text from `largest` em down to 1em, the smallest that
 * can be read. If even the plainest is too much, its lists are shortened, with a count of the rest.
 */
export function scaleToFit(frame: HTMLElement, content: HTMLElement, largest: number): void {
  const fits = (): boolean => content.offsetHeight <= frame.offsetHeight + 1;
  const fitsAt = (size: number): boolean => {
    content.style.fontSize = `${size}em`;
    return fits();
  };
  restoreLists(content);
  for (const layout of LAYOUTS) {
    content.classList.remove("tight", "tighter");
    content.classList.add(...layout);
    if (!fitsAt(1)) continue;
    let size = largest;
    while (!fitsAt(size) && size > 1) size = Math.max(1, size - STEP);
    return;
  }
  while (!fits() && shortenTallestList(content));
}

const entriesOf = (list: Element): HTMLElement[] => Array.from(list.children) as HTMLElement[];
const shownOf = (list: Element): HTMLElement[] => entriesOf(list).filter(({ style }) => style.display !== "none");

function shortenTallestList(content: HTMLElement): boolean {
  const [list] = Array.from(content.querySelectorAll<HTMLElement>("ol, ul"))
    .filter((list) => shownOf(list).length > FEWEST_ENTRIES)
    .sort((a, b) => b.offsetHeight - a.offsetHeight);
  if (!list) return false;
  const shown = shownOf(list);
  // The entry whose turn it is stays, with those around it.
  const current = shown.findIndex((entry) => entry.matches("[aria-current=true]"));
  shown.at(current > shown.length / 2 ? 0 : -1)?.style.setProperty("display", "none");
  list.dataset.rest = t("rest", { count: list.children.length - shownOf(list).length });
  return true;
}

function restoreLists(content: HTMLElement): void {
  for (const list of Array.from(content.querySelectorAll("[data-rest]"))) {
    list.removeAttribute("data-rest");
    for (const { style } of entriesOf(list)) style.removeProperty("display");
  }
}
