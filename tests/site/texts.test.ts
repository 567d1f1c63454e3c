import { describe, expect, test } from "vitest";
import { compile, compiled, phrasebooksOf, slotsOf, written } from "../../static/build/locales.ts";
import { LANGUAGES } from "../../static/src/api/constants.ts";
import { fill, type Message } from "../../static/src/text/message.ts";

/** The forms of each plural in a message. */
const pluralsOf = (message: Message): Record<string, Message>[] =>
  typeof message === "string" ? [] : message.flatMap((part) => (typeof part !== "string" && part[1]) || []);

/** What is wrong with one message of a language. */
function faultsOf(language: string, icu: string | undefined, english: string | undefined): string[] {
  if (english === undefined) return ["is not in English"];
  if (!icu?.trim()) return ["is missing"];
  let message: Message;
  try {
    message = compile(icu);
  } catch (error) {
    return [`cannot be read: ${error.message}`];
  }
  const [original, plurals] = [compile(english), pluralsOf(message)];
  const [slots, wanted] = [slotsOf(message), slotsOf(original)];
  const rules = new Intl.PluralRules(language);
  const needed = [...new Set(Array.from({ length: 200 }, (_, count) => rules.select(count)))];
  const forms = plurals.flatMap((plural) => Object.entries(plural));
  // A form has all the slots of the others, so that no count loses a part of the sentence.
  const inForms = new Set(forms.flatMap(([, form]) => slotsOf(form)));
  const words = icu.replace(/\{\w+\}/g, "").match(/\p{L}{2,}/gu) ?? [];
  const lacksPlural = needed.length > 1 && plurals.length < pluralsOf(original).length;
  return [
    ...wanted.filter((slot) => !slots.includes(slot)).map((slot) => `lacks {${slot}}`),
    ...slots.filter((slot) => !wanted.includes(slot)).map((slot) => `has an unknown {${slot}}`),
    ...needed
      .filter((form) => lacksPlural || plurals.some((plural) => !plural[form]))
      .map((form) => `lacks the form ${form}`),
    ...forms
      .filter(([name, form]) => !name.startsWith("=") && plurals.length === 1 && slotsOf(form).length < inForms.size)
      .map(([name]) => `lacks a slot in the form ${name}`),
    ...(language !== "en" && icu === english && words.length > 3 ? ["is still in English"] : []),
  ];
}

describe.each(LANGUAGES)("locales/%s/screens", (language) => {
  test("has the files that English has", () => expect(phrasebooksOf(language)).toEqual(phrasebooksOf("en")));

  test.each(phrasebooksOf("en"))(
    "%s.json has English's keys and slots, its own plural forms and its own words",
    (name) => {
      const [english, own] = [written("en", name), written(language, name)];
      const faults = Object.keys({ ...english, ...own }).flatMap((key) =>
        faultsOf(language, own[key], english[key]).map((fault) => `${key} ${fault}`),
      );
      expect(faults).toEqual([]);
    },
  );
});

test.each([
  ["", "Hello", "is missing"],
  ["Привет", undefined, "is not in English"],
  ["Привет, {name", "Hello, {name}", "cannot be read: EXPECT_ARGUMENT_CLOSING_BRACE"],
  ["{when, date}", "{when}", "cannot be read: only {slot} and {slot, plural, …} are supported"],
  ["Привет", "Hello, {name}", "lacks {name}"],
  ["Привет, {name}", "Hello", "has an unknown {name}"],
  ["{n, plural, one {# раз} many {# раз} other {# раза}}", "{n}", "lacks the form few"],
  ["{n, plural, one {раз} few {# раза} many {# раз} other {# раза}}", "{n}", "lacks a slot in the form one"],
  ["The game has moved on", "The game has moved on", "is still in English"],
])("the Russian %j for %j %s", (icu, english, fault) => expect(faultsOf("ru", icu, english)).toEqual([fault]));

test("what a language lacks is built in English", () => {
  expect(compiled("de", "language", { name: "Deutsch", and: "" })).toEqual({ name: "Deutsch", and: "and" });
  expect(compiled("a-language-without-a-folder", "site")).toEqual(compiled("en", "site"));
});

test.each([
  [0, "Ada: ни разу"],
  [21, "Ada: 21 раз"],
  [3, "Ada: 3 раза"],
  [1.5, "Ada: 1.5 раза"],
  [5000, "Ada: 5000 раз"],
])("the count %d picks its form, and is written as it is", (count, text) => {
  const message = compile("{name}: {count, plural, =0 {ни разу} one {# раз} many {# раз} other {# раза}}");
  expect(fill(message, { name: "Ada", count }, "ru")).toBe(text);
});
