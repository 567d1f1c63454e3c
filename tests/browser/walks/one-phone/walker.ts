import { ok } from "node:assert/strict";
import { reach, readScreen } from "./screen.ts";

/** The hands and eyes of a walk. After all that it does, it shows the screen to the ledger. */
export class Walker {
  /** What has been done, a line for each step. */
  log = [];
  screen;
  page;
  ledger;
  dice;
  hasOwnPairs = false;
  /** The last name that was seen on Mr. White's card. */
  white;

  constructor(page, ledger, dice) {
    Object.assign(this, { page, ledger, dice });
  }

  note(what) {
    this.log.push(`${this.log.pop()} · ${what}`);
  }

  /** `learn` tells the ledger what has come of the last action, before the screen is held against it. */
  async look(learn) {
    this.screen = await this.page.evaluate(readScreen);
    learn?.(this.screen);
    this.ledger.check(this.screen);
  }

  /** The buttons that can be pressed and have that label. */
  offered(label) {
    return this.screen.buttons.filter((it) => (typeof label === "string" ? it === label : label.test(it)));
  }

  async find(label) {
    const [found] = this.offered(label);
    ok(found, `no ${label} among ${this.screen.buttons.join(", ")}`);
    this.note(found);
    const middle = await this.page.evaluate(reach, this.screen.buttons.indexOf(found));
    ok(middle, `${found} is covered`);
    return middle;
  }

  async press(label, learn) {
    // The next screen has its main button in the same spot, so that is where a second tap could do harm.
    const isDouble = label === this.screen.main && this.dice.chance(0.15);
    const middle = await this.find(label);
    if (isDouble) this.note("twice");
    await this.page.mouse.click(...middle, { clickCount: isDouble ? 2 : 1 });
    await this.look(learn);
  }

  async type(text) {
    this.note(`“${text}”`);
    const front = this.screen.dialog ? this.page.getByRole("dialog") : this.page;
    await front.locator("form input").fill(text);
    await this.look();
  }

  async readCard() {
    await this.page.mouse.move(...(await this.find("Hold to read")));
    await this.page.mouse.down();
    await this.look(() => this.ledger.noteReading());
    ok(this.screen.word, "a card that is held shows its word");
    if (this.screen.word === "You are Mr. White") this.white = this.screen.holder;
    await this.page.mouse.up();
    await this.look();
    ok(!this.screen.word, "a card that is let go hides its word");
  }

  /** Opens the app afresh, in whoever's hands. */
  async open() {
    this.ledger.confirmed = undefined;
    await this.page.goto("/phone/");
    await this.page.locator(".one-phone").waitFor({ state: "attached" });
    await this.look();
  }
}
