import { breaches } from "./invariants.ts";
import { mishapsOf, reload } from "./mishaps.ts";
import { claimSteps, movesOfOthers } from "./others.ts";
import { tapsOn } from "./taps.ts";

/** A screen may lag behind, so only a breach that lasts this long is one. */
const LASTING_MS = 15_000;
/** A claim that is agreed to takes 20 seconds, which only a walk of this many steps can spare. */
const LONG = 300;
/** For about how many steps the walk stays at one stage of each phase, before it hurries on. */
const STAY = { lobby: 8, discard: 5, deal: 3, clues: 5, vote: 10 };
/** It stays longer while it has not yet taken the steps that only this phase offers. */
const SIGHTS = { lobby: ["lock", "rename"], clues: ["read the card again"], vote: ["change a vote"] };
/** A step is as new as those that it opens the way to. */
const OPENS = {
  menu: ["lock", "rename"],
  "ask to rename": ["rename"],
  "my card": ["read the card again"],
  "a new phone comes": ["claim"],
};

/** Takes one random step after another, and checks every phone after each. */
export class Walk {
  log = [];
  /** How often each kind of step has been taken, and each phase been on a screen. */
  covered = new Map();
  private table;
  private dice;
  private length;
  /** A stage lasts while the turn does, and the same players on phones are awaited. */
  private stage = { name: "", steps: 0, stay: 0 };

  /** `length` is the number of steps that it is meant to take. */
  constructor(table, dice, length) {
    this.table = table;
    this.dice = dice;
    this.length = length;
  }

  async step() {
    const { table, dice } = this;
    this.advanceStage();
    const ofPhones = table.phones.flatMap((phone) =>
      [...(phone.isHidden ? [] : tapsOn(table, phone)), ...mishapsOf(table, phone)].map((step) => ({ ...step, phone })),
    );
    const steps = [...ofPhones, ...movesOfOthers(table), ...claimSteps(table, { hasTime: this.length >= LONG })];
    const step = dice.byWeight(steps, (one) => this.weightOf(one));
    const twice = step.button && dice.chance(1 / 5);
    const gesture = step.button ? `${twice ? "tap twice" : "tap"} ` : "";
    const where = step.phone ? `${step.phone.name} (${step.phone.screen.owner ?? "no seat"}): ` : "";
    this.log.push(`${this.log.length + 1}. [${table.view.phase}] ${where}${gesture}${step.words}`);
    this.count(step.kind);

    if (twice) return this.tapTwice(step);
    if (!step.button) await step.run(dice);
    else if (await step.phone.click(step.button)) step.after();
    else this.remark("out of reach");
    await this.check();
  }

  /** Waits until every phone has come to rest in a state that breaks no invariant. */
  async check() {
    const { table } = this;
    for (const deadline = Date.now() + LASTING_MS; ; ) {
      const atRest = await Promise.all(table.phones.map((phone) => phone.look()));
      await table.read();
      const found = table.phones.flatMap((phone, place) => this.faultsOf(phone, atRest[place])).join("\n");
      if (!found) break;
      if (Date.now() > deadline) throw new Error(found);
    }
    for (const phone of table.phones) phone.expected.met(phone);
    if (table.phones.some((phone) => phone.isInTouch && phone.screen.owner)) this.count(table.view.phase);
  }

  /** So that nothing which is still on its way goes unchecked. */
  async finish() {
    this.log.push("At the end every network is clear, and every tab shown.");
    for (const phone of this.table.phones) {
      await phone.network.become("clear");
      if (phone.isHidden) await phone.setHidden(false);
    }
    await this.check();
  }

  screens() {
    return this.table.phones.map(({ name, screen }) => `On ${name}: ${JSON.stringify(screen)}`);
  }

  private faultsOf(phone, isAtRest) {
    const { heard, state } = phone.network;
    const isCutOff = state === "offline" || phone.isHidden;
    const isBehind = !heard || heard !== phone.drawnFrom || (!isCutOff && heard.version < this.table.view.version);
    if (isBehind) return [`A screen follows the room: ${phone.name} lacks the latest view.`];
    if (!isAtRest) return [`The network falls quiet: ${phone.name} keeps sending.`];
    phone.expected.follow(this.table, phone);
    return breaches(this.table, phone);
  }

  private advanceStage() {
    const { view, holders } = this.table;
    const name = `${view.turn} ${view.awaited.filter((seat) => holders[seat])}`;
    if (name !== this.stage.name) {
      const isFamiliar = this.covered.get(view.phase) > 2 * STAY[view.phase];
      const hurries = isFamiliar && (this.log.length > this.length * 0.75 || this.dice.chance(1 / 3));
      this.stage = { name, steps: 0, stay: (!hurries && STAY[view.phase]) || 1.5 };
    }
    this.stage.steps++;
  }

  /** What has not been tried yet is favoured, and so is moving on once a stage has had its time. */
  private weightOf({ kind, weight, leadsOn, endsTurn }) {
    const isUnseen = SIGHTS[this.table.view.phase]?.some((sight) => !this.covered.has(sight));
    const ripeness = this.stage.steps / this.stage.stay / (isUnseen ? 3 : 1);
    const isNew = [kind, ...(OPENS[kind] ?? [])].some((one) => !this.covered.has(one));
    const novelty = isNew && !leadsOn ? 4 : 1;
    const haste = leadsOn ? Math.max(1, ripeness ** 2) : 1;
    const restraint = endsTurn ? Math.min(1, ripeness ** 4) : 1;
    return weight * novelty * haste * restraint;
  }

  private async tapTwice({ phone, button, after }) {
    const { network, expected } = phone;
    const [before, wasInTouch] = [network.moves.length, phone.isInTouch];
    const outcome = await phone.tapTwice(button, this.dice.pick([20, 60, 120]));
    if (outcome === "fumbled") {
      this.remark("too slow or beside the button, so the page is reloaded and what it shows is believed");
      await reload(phone);
      expected.forgetAll();
    } else if (outcome) {
      after();
      this.count("double tap");
    } else this.remark("out of reach");
    await this.check();
    const made = new Set(network.moves.slice(before).map(({ words }) => words));
    if (outcome === true && wasInTouch && made.size > 1)
      throw new Error(`A double tap makes one move at most: it made ${[...made].join(" and ")}.`);
  }

  private count(what) {
    this.covered.set(what, (this.covered.get(what) ?? 0) + 1);
  }

  private remark(words) {
    this.log.push(`${this.log.pop()} (${words})`);
  }
}
