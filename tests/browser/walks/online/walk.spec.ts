// A seeded random walk over what a phone can do and suffer, against the real server. `invariants.ts` says what must
// hold after every step.
//
//   WALKS=40 WALK_STEPS=400 npx playwright test --config tests/browser walk/    walks for longer
//   WALK_SEED=7 npx playwright test --config tests/browser walk/                takes one walk again
//
// The seed fixes the walk's own draws. The server deals Halfword's roles and first speaker by itself, so a walk
// through that game may take another way the second time.
import { expect, test } from "../../stack/fixtures.ts";
import { dice } from "../dice.ts";
import { Table } from "./table.ts";
import { Walk } from "./walk.ts";

const { WALKS, WALK_STEPS, WALK_SEED } = process.env;
const STEPS = Number(WALK_STEPS || 100);
const SEEDS = Array.from({ length: Number(WALKS || (WALK_SEED ? 1 : 4)) }, (_, n) => Number(WALK_SEED || 1) + n);
/** A walk goes on until it has covered what it is for, but for no more than so many further steps. */
const OVERTIME = 600;

/** The phases and kinds of step that every walk must have come through. */
const ESSENTIALS = {
  scio: ["lobby", "discard", "vote", "reveal", "over"],
  halfword: ["lobby", "deal", "clues", "vote", "verdict", "over", "read the card again"],
  moves: ["lock", "rename", "claim", "change a vote", "double tap"],
  mishaps: ["reload", "hide the tab", "offline", "late copies"],
};

// No turn becomes overdue, so that what a screen offers does not depend on how fast the machine is.
test.use({ variables: { PARLOUR_PATIENCE_S: "3600" } });

for (const seed of SEEDS) {
  const [game, shared] = [seed % 2 ? "scio" : "halfword", seed % 4 > 1];
  test(`walk ${seed}: ${game} on ${shared ? "a shared phone" : "a phone of its own"}`, async ({ open, server }) => {
    test.setTimeout((STEPS + OVERTIME) * 2000);
    const lots = dice(seed);
    const walk = new Walk(await Table.lay(server.url, open, { game, shared }, lots), lots, STEPS);
    const essentials = [...ESSENTIALS[game], ...ESSENTIALS.moves, ...ESSENTIALS.mishaps];
    const uncovered = () => essentials.filter((what) => !walk.covered.has(what));
    try {
      await walk.check();
      while (walk.log.length < STEPS + (uncovered().length > 0 ? OVERTIME : 0)) await walk.step();
      await walk.finish();
      expect(uncovered(), "what the walk never came to").toEqual([]);
    } catch (error) {
      const screens = walk.screens();
      const again = `WALK_SEED=${seed} WALK_STEPS=${STEPS}`;
      throw new Error([error.message, "", again, ...walk.log, "", ...screens].join("\n"), { cause: error });
    }
  });
}
