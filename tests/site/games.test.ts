import { expect, test } from "vitest";
import list from "../../static/src/games/index.ts?raw";
import { sameValue } from "../../static/src/room/controls/same-value.ts";

test("every game that has generated types is in the list of games", () => {
  const generated = Object.keys(import.meta.glob("../../static/src/games/*/types.ts"));
  const listed = /forAnyRoom\(\{([^}]*)\}\)/.exec(list)[1].match(/\w+/g);
  expect(listed.sort()).toEqual(generated.map((path) => path.split("/").at(-2)).sort());
});

test.each([
  [3, 3, true],
  [0, undefined, false],
  [[1, 2], [1, 2], true],
  [[1, 2], [2, 1], false],
  [[1], [1, 2], false],
  [{ coins: 1 }, { coins: 2 }, false],
  [{ coins: 1, on: [2] }, { on: [2], coins: 1 }, true],
  [{ coins: 1 }, null, false],
])("whether the votes %j and %j are the same is %s", (a, b, same) => {
  expect([sameValue(a, b), sameValue(b, a)]).toEqual([same, same]);
});
