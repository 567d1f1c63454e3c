import { expect, test } from "vitest";
import { parseCode, spaced } from "../../static/src/room/code.ts";

test.each([
  "482913",
  " 482 913 ",
  "482-913",
  "４８２９１３",
  "٤٨٢٩١٣",
  "۴۸۲ ۹۱۳",
  "४८२९१३",
  "\u200f٤٨٢ ٩١٣",
  "\u{116de}\u{116e2}\u{116dc}\u{116e3}\u{116db}\u{116dd}",
  spaced("482913"),
  "http://192.168.1.23:8080/#482913",
  "Join at 192.168.1.20:8080 with the code 482 913",
  "Code 482913, see you at 8",
  "At 8, code 482 913 2 streets on",
  "https://parlour.example/482913",
  "https://parlour.example/%23482913",
  "https://parlour.example/#482913.",
  "Call me on 0171 234 567, code 482913",
  "+49 171 234567 is my number, and the code 482 913",
  "02/01/2027 19:05 482913",
  "555-123-4567, or join with 482913",
  "https://parlour.example/#482\u00a0913",
  "https://parlour.example/#482%C2%A0913",
  "Come and play! https://parlour.example/#tv/482913 (starts at 8)",
])("%j is the code 482913", (typed) => expect(parseCode(typed)).toBe("482913"));

test.each(["", "hello", "192.168.1.23", "http://192.168.1.23:8080/"])("%j is no code", (typed) =>
  expect(parseCode(typed)).toBeUndefined(),
);

test.each(["48291", "482 91", "https://parlour.example/#48291"])("%j is a code that was cut off", (typed) =>
  expect(parseCode(typed)).toBe("48291"),
);
