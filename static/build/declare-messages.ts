// Writes the types of the modules that `messages.ts` makes, from the English files. `npm run typecheck` runs it.
import { writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { compiled, phrasebooksOf, slotsOf } from "./locales.ts";

const union = (names: string[]): string => names.map((name) => JSON.stringify(name)).join(" | ") || "never";

function declaration(name: string): string {
  const slots = Object.entries(compiled("en", name)).map(([key, message]) => [key, slotsOf(message)] as const);
  const plainKeys = slots.filter(([, names]) => names.length === 0).map(([key]) => key);
  return `
declare module "messages:${name}" {
  export type Slots = {
${slots.map(([key, names]) => `    ${JSON.stringify(key)}: ${union(names)};`).join("\n")}
  };
  export const downloads: import("./phrasebook.ts").Downloads;
}

declare module "messages:${name}/all" {
  const all: Record<keyof import("./phrasebook.ts").Downloads, Record<${union(plainKeys)}, string>>;
  export default all;
}
`;
}

writeFileSync(resolve(import.meta.dirname, "../src/text/messages.d.ts"), phrasebooksOf("en").map(declaration).join(""));
