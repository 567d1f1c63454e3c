/** A line may end after each. */
const WORDS = /[^\s-]*[\s-]+|[^\s-]+/gu;
/** Each with its accents, or the rest of its emoji. */
const CHARACTERS = /\p{RI}{2}|.(?:\p{M}|\p{EMod}|\u200d.)*/gu;
/** The characters at the end of a broken word that stay together. */
const TAIL = 4;

/** Without the soft hyphens that a page would break them at. */
export const wordsOf = (text: string): string[] => text.replace(/\u00ad/g, "").match(WORDS) ?? [];

function piecesOf(word: string): string[] {
  const characters: string[] = word.match(CHARACTERS) ?? [];
  return [...characters.slice(0, -TAIL), characters.slice(-TAIL).join("")];
}

/** Divides text into lines that each fit. Only a word that is too long for a line is broken. */
export function wrap(text: string, fits: (line: string) => boolean): string[] {
  const lines: string[] = [];
  let line = "";
  for (const word of wordsOf(text)) {
    const isWhole = fits(word.trim());
    for (const [place, piece] of (isWhole ? [word] : piecesOf(word)).entries()) {
      if (line && ((!isWhole && place === 0) || !fits((line + piece).trim()))) {
        lines.push(line);
        line = "";
      }
      line += piece;
    }
  }
  return [...lines, line].map((line) => line.trim());
}
