// A random walk through one phone's evening. WALKS is the number of seeds, WALK_STEPS the length of each walk, and
// WALK_SEED replays one.
import { ok } from "node:assert/strict";
import { test } from "../../stack/fixtures.ts";
import { withParty } from "../../stack/one-phone.ts";
import { dice } from "../dice.ts";
import { Ledger } from "./ledger.ts";
import { tame } from "./screen.ts";
import { NAMES, PAIRS, stepsFrom } from "./steps.ts";
import { Walker } from "./walker.ts";

const { WALKS = 2, WALK_STEPS = 130, WALK_SEED } = process.env;
const SEEDS = WALK_SEED ? [Number(WALK_SEED)] : Array.from({ length: Number(WALKS) }, (_, walk) => walk + 1);
const OTHER_SPECIALS = ["goddess", "lovers", "revenger", "ghost", "mr_meme", "boomerang"];

async function begin(open, seed) {
  const chance = dice(seed);
  const names = NAMES.slice(0, chance.pick([5, 6]));
  const pairs = seed % 2 ? PAIRS : "";
  // The first two pay a player who is out.
  const settings = { specials: ["joy_fool", "duelists", chance.pick(OTHER_SPECIALS)], pairs };
  const prepare = async (context) => {
    await withParty(names, settings).prepare(context);
    const typed = JSON.stringify({ format: 1, lists: { pairs } });
    await context.addInitScript((typed) => {
      if (location.host) localStorage.parlour ??= typed;
    }, typed);
    await context.addInitScript(`if (location.pathname === "/phone/") (${tame})(${dice}, ${seed})`);
  };
  const walker = new Walker(await open.phone("phone/", { prepare }), new Ledger(names), chance);
  walker.hasOwnPairs = !!pairs;
  await walker.open();
  return walker;
}

for (const seed of SEEDS) {
  test(`whatever is renamed, taken out, accepted or reopened, the leaderboard is the sum of the endings that were shown (seed ${seed})`, async ({
    open,
  }) => {
    test.setTimeout(60_000 + 2000 * Number(WALK_STEPS));
    const walker = await begin(open, seed);
    try {
      for (let count = 1; count <= Number(WALK_STEPS); count++) {
        const [steps, before] = [stepsFrom(walker), walker.screen.text];
        ok(
          steps.some((step) => step.leadsOn),
          `no button leads on from: ${before}`,
        );
        const { name, take, leadsOn } = walker.dice.byWeight(steps);
        walker.log.push(`${count}. ${name}`);
        await take();
        ok(!leadsOn || walker.screen.text !== before, `that led nowhere from: ${before}`);
      }
    } catch (fault) {
      console.log([`WALK_SEED=${seed} WALK_STEPS=${walker.log.length}`, ...walker.log].join("\n"));
      throw fault;
    }
    if (WALK_SEED) console.log(walker.log.join("\n"));
  });
}
