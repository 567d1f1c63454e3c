import { expect } from "../browser/stack/fixtures.ts";
import { report, sum } from "./figures.ts";
import { test } from "./stack/aws.ts";
import { Party } from "./stack/party.ts";

/** Dollars for one, in us-east-1 and with no free tier. A second is of 128 MB on x86-64. */
const PRICES = {
  "CloudFront requests": 1e-6,
  "API and Lambda requests": 1.2e-6,
  "function seconds": 0.0000166667 / 8,
  "read units": 0.125e-6,
  "write units": 0.625e-6,
};
/** Lambda gives a whole core at 1,769 MB, so at 128 MB computing takes that much longer. Waiting does not. */
const SLOWDOWN = 1769 / 128;

async function hourOfScio({ url, table, functions }) {
  const party = await Party.gather(url, 9);
  const meters = () => [
    functions.used.requests,
    (functions.used.waitedMs + functions.busyMs() * (SLOWDOWN - 1)) / 1000,
    table.used.readUnits,
    table.used.writeUnits,
  ];
  const before = meters();
  await party.play();
  const counts = [party.requests, ...meters().map((count, place) => count - before[place])];
  await party.delays();
  expect.soft(party.errors).toEqual([]);

  const perHour = Object.keys(PRICES).map((item, place) => [item, (counts[place] * 3600) / party.seconds]);
  const cents = 100 * sum(perHour.map(([item, count]) => count * PRICES[item]));
  return `${cents.toFixed(2)} cents: ${perHour.map(([item, count]) => `${count.toFixed(0)} ${item}`).join(", ")}`;
}

test("the cost of an hour", async ({ aws }) => {
  const stacks = [await aws({ cached: true }), await aws({ hold: 20, cached: true }), await aws()];
  const [unheld, held, uncached] = await Promise.all(stacks.map(hourOfScio));
  report("AWS cost of an hour of Scio for 8 players and a TV", "4.5 cents without the hold, 2 with it", {
    "without the hold": unheld,
    "with it": held,
    "every poll reaching the function": uncached,
  });
});
