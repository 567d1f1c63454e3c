import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

const HEADINGS = {
  language: "eo esperanto",
  country: "pl",
  question: "demando",
  category: "kategorio",
  nature: "naturo",
  sport: "sporto",
  work: "laboro",
  home: "hejmo",
  holidays: "ferioj",
  food: "manĝo",
  and: "kaj",
  word: "vorto",
  or: "aŭ",
  hint: "indiko",
  answer: "respondo",
  other: "noto",
  yes: "jes",
  no: "ne",
  list_letters: "a b c ĉ d e",
};
const SPELLING = { in_any_room: { and: "kaj" }, when_chosen: { plurals: [{ plural: "j", singular: "" }] } };
const FAMILIES = "[food]\neasy: pomo, piro, ĉerizo, frago, pruno\n";

/** English with brackets round every text, and a few words of Esperanto where rules of its own must show. */
export function writePseudoLanguage(english, folder) {
  mkdirSync(join(folder, "screens"), { recursive: true });
  const screens = readdirSync(join(english, "screens")).map((name) => `screens/${name}`);
  for (const file of [...screens, "questions.json", "pictures.json"]) {
    const texts = Object.entries(JSON.parse(readFileSync(join(english, file), "utf8")));
    writeFileSync(join(folder, file), JSON.stringify(Object.fromEntries(texts.map(([key, it]) => [key, `[${it}]`]))));
  }
  writeFileSync(join(folder, "headings.json"), JSON.stringify(HEADINGS));
  writeFileSync(join(folder, "spelling.json"), JSON.stringify(SPELLING));
  writeFileSync(join(folder, "families.txt"), FAMILIES);
}
