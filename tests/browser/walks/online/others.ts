// What the rest of the party might do next: the seats that are played through the API, and somebody with a claim.
import { expect } from "@playwright/test";
import { NAMES } from "./names.ts";

const GRACE_MS = 20_000;

export function movesOfOthers(table) {
  const { view, room, holders } = table;
  const due = view.awaited.length > 0 ? view.awaited : [view.host];
  return due
    .filter((seat) => !holders[seat])
    .map((seat) => ({
      kind: "another player",
      weight: 6,
      leadsOn: true,
      // The last of them keeps a vote open, so that there is time for changes of mind.
      endsTurn: view.phase === "vote" ? due.filter((other) => !holders[other]).length === 1 : view.phase === "lobby",
      words: `${NAMES[seat]} moves through the API`,
      run: (dice) => room.play(seat, ...moveOf(table, seat, dice)).catch(unlessOvertaken),
    }));
}

/** A phone's move may have been let through a moment before. */
function unlessOvertaken(error) {
  if (!/stale_turn|wrong_phase|not_allowed/.test(error.message)) throw error;
}

function moveOf({ view: { phase, awaited, scio, halfword, settings }, holders }, seat, dice) {
  if (awaited.length === 0) return [phase === "lobby" ? "start" : "next"];
  if (phase === "discard") return ["discard", { picture: dice.pick([0, 1, 2, 3, 4]) }];
  if (scio) return ["vote", { order: dice.shuffled([0, 1, 2, 3, 4].filter((one) => one !== scio.discarded)) }];
  if (phase === "deal") return ["ready"];
  if (phase === "clues") return ["clue", settings.clues === "typed" ? { text: "zq7" } : {}];
  if (phase === "guess") return ["guess", { word: "zq7" }];
  // The players on phones are mostly spared, since those who are out have little to do.
  const options = halfword.options.filter((other) => other !== seat || phase === "decide");
  return ["vote", { target: dice.byWeight(options, (other) => (holders[other] ? 1 : 4)) }];
}

export function claimSteps(table, { hasTime }) {
  const { view, holders, phones, room } = table;
  const step = (kind, weight, run, words = kind) => [{ kind, weight, run, words }];
  const claimant = phones.find((phone) => table.seatsOn(phone).length === 0);
  const [claim] = view.claims;
  if (!claimant) return claim ? [] : step("a new phone comes", 0.25, () => table.admitClaimant());
  if (!claim) {
    const hasAsked = claimant.network.moves.length > 0;
    return hasAsked ? step("the new phone goes", 20, () => table.dismiss(claimant)) : [];
  }
  const judge = claim.judges.find((seat) => !holders[seat]);
  const asked = phones.find(({ screen }) => screen.buttons.some(({ label }) => label === "Agree"));
  const canAgree = hasTime && phones.every(({ isInTouch }) => isInTouch) && (asked || judge !== undefined);
  const agree = async () => {
    if (!asked) await room.send(judge, "claim", { approve: claim.number });
    else if (!(await asked.click(/^Agree$/))) return;
    await handOver(table, claim.seat, claimant);
  };
  return canAgree ? step("the claim is agreed to", 6, agree) : [];
}

async function handOver(table, seat, claimant) {
  const old = table.holders[seat];
  await expect(claimant.page.locator(".bar")).toContainText(NAMES[seat], { timeout: GRACE_MS + 20_000 });
  table.holders[seat] = claimant;
  claimant.name = `${NAMES[seat]}'s new phone`;
  if (!old || table.seatsOn(old).length > 0) return;
  await expect(old.page.getByText("Your seat has moved to another phone")).toBeVisible();
  await table.dismiss(old);
}
