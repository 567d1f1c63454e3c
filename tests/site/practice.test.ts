import { expect, test } from "vitest";
import { move } from "../../static/src/games/scio/practice.ts";

test.each([
  [5, 1, [0, 2, 3, 4]],
  [4, null, [0, 1, 2, 3]],
])("of %d pictures, with %s thrown out, a practice player ranks %j", (count, discarded, ranked) => {
  const [, { order }] = move({ turn: 1, phase: "vote", scio: { pictures: Array(count).fill({}), discarded } });
  expect(order.sort()).toEqual(ranked);
});
