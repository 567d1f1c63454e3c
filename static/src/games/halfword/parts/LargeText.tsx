import type { VNode } from "preact";
import { breakable } from "../../../text/format.ts";

/** The longest word that is kept on one line. Built-in words are no longer. */
const MOST_LETTERS = 22;
/** Up to here it has its full size. */
const FEWEST_LETTERS = 8;
/** A longer word would be too small on a card in the pixel font, whose letters are 1em wide. */
const MOST_PIXEL_LETTERS = 14;
/** Of a letter of the page's own font, in em. */
const PLAIN_WIDTH = 0.64;

/** The length of the longer line, if the text is broken once where that is shortest. */
function longerLine(text: string): number {
  const breaks = text.split("").flatMap((letter, at) => (/[\s-]/.test(letter) ? [at] : []));
  return Math.min(text.length, ...breaks.map((at) => Math.max(at, text.length - at - 1)));
}

/** As large as lets it fill two lines of the `--line-width` at most. A card has no room for a third. */
export function LargeText({ text, translate }: { text: string; translate: boolean }): VNode {
  const letters = Math.max(FEWEST_LETTERS, longerLine(text) + 0.5);
  const inPixels = letters <= MOST_PIXEL_LETTERS;
  return (
    <strong
      class={inPixels ? "pixels large" : "large"}
      dir="auto"
      translate={translate}
      style={{ "--ems": inPixels ? letters : Math.min(letters, MOST_LETTERS) * PLAIN_WIDTH }}
    >
      {letters > MOST_LETTERS + 1 ? breakable(text) : text}
    </strong>
  );
}
