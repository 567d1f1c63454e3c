import { Room } from "../../stack/room.ts";
import { NAMES } from "./names.ts";
import { Network } from "./network.ts";
import { Phone } from "./phone.ts";

const HALFWORD_CASTS = [
  { undercover: 0, mr_white: 1, clues: "typed" },
  { undercover: 1, mr_white: 0, clues: "spoken", specials: ["goddess"] },
  { undercover: 1, mr_white: 0, clues: "typed", specials: ["boomerang"] },
];

/** A room, the phones in it, and what the server holds. A seat that is on no phone is played through the API. */
export class Table {
  room;
  phones = [];
  /** The phone of each seat that has one. */
  holders = [];
  /** These two are as they were last read. */
  view;
  mine;
  private open;

  static async lay(url, open, { game, shared }, dice) {
    const settings = game === "scio" ? { total_rounds: 2 } : dice.pick(HALFWORD_CASTS);
    const table = new Table();
    table.open = open;
    table.room = await Room.create(url, NAMES.slice(0, shared ? 3 : 4), { game, ...settings });
    const phone = new Phone("the phone", new Network(url));
    phone.page = await open.seat(table.room, 0, { prepare: phone.prepare });
    table.phones.push(phone);
    table.holders[0] = phone;
    if (shared) {
      await phone.page.getByRole("button", { name: "Add a player on this phone" }).click();
      await phone.page.getByLabel("A player’s name").fill(NAMES[3]);
      await phone.page.keyboard.press("Enter");
      await phone.page.locator(".companions", { hasText: NAMES[3] }).waitFor();
      table.holders[3] = phone;
    }
    return table;
  }

  /** Somebody who says that they were here already. */
  async admitClaimant() {
    const phone = new Phone("the new phone", new Network(this.room.url));
    phone.page = await this.open.phone(`#${this.room.code}/seat`, { prepare: phone.prepare });
    this.phones.push(phone);
  }

  async dismiss(phone) {
    this.phones = this.phones.filter((other) => other !== phone);
    await phone.page.context().close();
  }

  seatsOn(phone) {
    return [...NAMES.keys()].filter((seat) => this.holders[seat] === phone);
  }

  /** Gives all that the server holds, in a form that can be compared. */
  async read() {
    const me = async (_, seat) => {
      const token = this.holders[seat]?.network.tokens.get(seat) ?? this.room.token(seat);
      const headers = { Authorization: `Bearer ${token}` };
      return (await fetch(`${this.room.url}/api/rooms/${this.room.code}/me`, { headers })).json();
    };
    do [this.view, ...this.mine] = await Promise.all([this.room.view(), ...NAMES.map(me)]);
    while (this.mine.some(({ version = this.view.version }) => version !== this.view.version));
    const { turn, locked, host, players, awaited, claims } = this.view;
    const [names, votes] = [players.map(({ name }) => name), NAMES.map((_, seat) => this.voteOf(seat))];
    return JSON.stringify({ turn, locked, host, names, votes, awaited, claims: claims.map(({ number }) => number) });
  }

  /** As a screen would show it: a ranking's letters, a name, or nothing. */
  voteOf(seat) {
    const { vote } = this.mine[seat];
    return Array.isArray(vote) ? vote.map((position) => "ABCDE"[position]).join("") : (NAMES[vote] ?? "");
  }
}
