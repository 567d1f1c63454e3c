/**
 * Runs in a page, in old browsers too, and lists its text that cannot be read whole: too small, cut off, spilling out of
 * its box, under other text, broken in the middle of an ordinary word or before any word's last letter, or in the edge
 * that a television crops.
 */
export function illegible() {
  const SLACK = 2;
  const WORD = /\p{L}[\p{L}\u00ad]*\p{L}|\d{2,}/gu;
  const ORDINARY_LETTERS = 14;
  const scope = Array.from(document.querySelectorAll("dialog[open]")).pop() || document.body;
  const isBigScreen = scope.querySelector(".tv") && innerWidth > 864 && innerHeight > 480;
  const crop = isBigScreen ? 0.05 : 0;
  // Any page of this size may be on a television, but for the owner's.
  const mayBeTv = isBigScreen || (innerWidth >= 1200 && innerHeight >= 640 && !document.querySelector(".admin"));
  const smallest = mayBeTv ? 0.025 * Math.min(innerHeight, (innerWidth * 9) / 16) : 12;
  const style = getComputedStyle;
  // At twice the size a long word is wider than a phone.
  const isEnlarged = Number.parseFloat(style(document.documentElement).fontSize) > innerWidth / 15;
  const ancestors = (element) => (element === document.body ? [] : [element].concat(ancestors(element.parentElement)));

  /** Without the room that a font leaves above and below its letters. */
  function lines(node, from, to) {
    const range = document.createRange();
    range.setStart(node, from);
    range.setEnd(node, to);
    return Array.from(range.getClientRects())
      .filter(({ width }) => width > 0.5)
      .map(({ left, right, top, bottom, height }) => ({
        left,
        right,
        top: top + height / 4,
        bottom: bottom - height / 4,
      }));
  }
  const sticksOut = (line, box) =>
    Math.max(box.left - line.left, line.right - box.right, box.top - line.top, line.bottom - box.bottom) > SLACK;
  const meet = (a, b) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > SLACK &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > SLACK;
  // Nobody scrolls a television.
  const scrolls = (element) => !isBigScreen && /auto|scroll/.test(style(element).overflowX);
  const clips = (element) => style(element).overflowX !== "visible" || element.matches(".fitted");
  const isPainted = (element) => style(element).backgroundColor !== "rgba(0, 0, 0, 0)";
  const floats = (element) => /fixed|sticky/.test(style(element).position);
  const isUnseen = (element) =>
    element.matches("select, textarea, script, noscript") || /inset/.test(style(element).clipPath);
  /** A button gives way a little while it is pressed. */
  function scaleOf(element) {
    const { c, d } = new DOMMatrix(element.matches(":active") ? "none" : style(element).transform);
    return Math.hypot(c, d);
  }

  const texts = [];
  for (const walker = document.createTreeWalker(scope, NodeFilter.SHOW_TEXT); walker.nextNode(); ) {
    const node = walker.currentNode;
    const above = ancestors(node.parentElement);
    if (!/[^\s\u2068\u2069]/.test(node.data) || above.some(isUnseen)) continue;
    const [from, to] = [node.data.search(/\S/), node.data.replace(/\s+$/, "").length];
    // What is scrolled out of a box does not lie over the text round that box.
    texts.push({ node, above, lines: lines(node, from, to), layer: above.find((box) => floats(box) || scrolls(box)) });
  }

  const faults = [];
  for (const [place, text] of texts.entries()) {
    const { node, above } = text;
    const note = (fault) => faults.push(`"${node.data.trim()}" ${fault}`);
    const size = above.reduce((size, box) => size * scaleOf(box), Number.parseFloat(style(above[0]).fontSize));
    if (text.lines.length > 0 && size < smallest - 0.05) note(`is ${size.toFixed(1)} px, under ${smallest}`);
    const scroller = above.findIndex(scrolls);
    const around = scroller < 0 ? above : above.slice(0, scroller);
    for (const box of around.filter((box) => clips(box) || box === around.find(isPainted))) {
      if (text.lines.some((line) => sticksOut(line, box.getBoundingClientRect())))
        note(`leaves its ${box.className || box.tagName}`);
    }
    const [top, bottom] = crop ? [innerHeight * crop, innerHeight * (1 - crop)] : [-Infinity, Infinity];
    const screen = { left: innerWidth * crop, right: innerWidth * (1 - crop), top, bottom };
    const scrollsSideways = scroller >= 0 && !above[scroller].matches("dialog");
    if (!scrollsSideways && text.lines.some((line) => sticksOut(line, screen))) note("leaves the screen");
    for (const other of texts.slice(0, place)) {
      if (other.layer === text.layer && text.lines.some((a) => other.lines.some((b) => meet(a, b))))
        note(`overlaps "${other.node.data}"`);
    }
    if (text.lines.length < 2 || isEnlarged) continue;
    const breaks = (from, to) => lines(node, from, to).some(({ top }, _, [first]) => top > first.bottom);
    for (let found = WORD.exec(node.data); found; found = WORD.exec(node.data)) {
      const [word, end] = [found[0], found.index + found[0].length];
      const mayBreak = word.length > ORDINARY_LETTERS || style(above[0]).hyphens === "auto";
      if (!mayBreak && breaks(found.index, end)) note(`breaks inside "${word}"`);
      else if (breaks(end - 2, end)) note(`strands the last letter of "${word}"`);
    }
  }
  return faults;
}

/** Runs in a page, and looks at each screen that it shows once that has come to rest. */
function watch(illegible, report) {
  let timer = 0;
  const isMoving = () =>
    document.fonts.status === "loading" ||
    document.getAnimations().some((it) => it.playState === "running" && it.effect.getTiming().iterations < Infinity);
  const look = () => {
    timer = isMoving() ? setTimeout(look, 100) : 0;
    const faults = timer || !document.querySelector("#app > *") ? [] : illegible();
    if (faults.length > 0) window[report](faults.map((fault) => `${innerWidth} wide, at ${location.hash}: ${fault}`));
  };
  // After the frame in which it is drawn, so that a screen which a test leaves at once is looked at too.
  new MutationObserver(() => {
    timer ||= requestAnimationFrame(() => setTimeout(look));
  }).observe(document, { subtree: true, childList: true, characterData: true });
}

/** Tells `onFault` of illegible text on any screen that the context's pages show. */
export async function watchText(context, onFault) {
  await context.exposeFunction("reportIllegible", (faults) => faults.forEach(onFault));
  await context.addInitScript(`if (location.host) (${watch})(${illegible}, "reportIllegible")`);
}
