export const SHORTEST_CODE = 6;

/** Unicode lists every script's digits in a row from 0 to 9, and some rows follow each other. */
function valueOfDigit(digit: string): string {
  const point = digit.codePointAt(0) ?? 0;
  let before = 0;
  while (/\p{Nd}/u.test(String.fromCodePoint(point - before - 1))) before++;
  return String(before % 10);
}

/**
 * The code in whatever was typed or pasted: `482 913`, `482-913`, a whole link, or a message with one. Digits that
 * stand alone are returned even if they are too few.
 */
export function parseCode(typed: string): string | undefined {
  const text = typed
    .replace(/%20|%C2%A0|%E2%80%AF/gi, " ")
    .normalize("NFKC")
    .replace(/\p{Nd}/gu, valueOfDigit);
  if (/^[\d\s.,-]+$/.test(text) && !/(\d+\.){3}/.test(text)) return digitsIn(text) || undefined;
  const inLink = digitsIn(/(?:#|%23)(?:tv\/)?(\d{3} \d{3}\b|\d+\b)/.exec(text)?.[1] ?? "") || undefined;
  // No code begins with a 0 or a plus, as phone numbers do, and nearly all have six digits.
  const rest = text.replace(/(?:\+\d|\b0\d\d)(?:[ ()/-]{0,2}\d){5,11}\b/g, "");
  const numbers = (rest.match(/\b(?:\d{6,10}|\d{3}[ -]\d{3}(?:[ -]\d{1,4}(?! ?[\w:]))?)\b/g) ?? []).map(digitsIn);
  const inWords = numbers.find(({ length }) => length === SHORTEST_CODE) ?? numbers[0];
  return (inLink && inLink.length >= SHORTEST_CODE ? inLink : inWords) ?? inLink;
}

const digitsIn = (text: string): string => text.replace(/\D/g, "");

/** In threes, as people read it out. */
export const spaced = (code: string): string => code.replace(/\d{3}(?=\d)/g, "$&\u00a0");
