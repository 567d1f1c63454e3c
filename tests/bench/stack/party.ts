import { setTimeout } from "node:timers/promises";
import { Feed } from "../../../static/src/room/connection/feed.ts";
import { LocalPlayer } from "../../../static/src/room/connection/local-player.ts";
import { Room } from "../../browser/stack/room.ts";
import { connect } from "./browser.ts";

export const PLAYERS = 8;
export const ROUND_MS = 60_000;

/** Eight players of Scio, and screens that only watch. The site's own code does their polls and moves. */
export class Party {
  requests = 0;
  errors = [];
  /** Each with the `version` it made, when it was `sent`, and when `answered`. */
  moves = [];
  private screens = [];

  /** `live` is where the players and the TV get sockets, if they do. Further screens are watchers, who only poll. */
  static async gather({ url, live }, screens) {
    const party = Object.assign(new Party(), { live });
    party.room = await Room.create(
      url,
      [..."ABCDEFGH"].map((initial) => `${initial}lexandra`),
    );
    connect(party);
    await Promise.all(Array.from({ length: screens }, () => party.addScreen()));
    party.players = party.screens
      .slice(0, PLAYERS)
      .map(({ feed }, seat) => new LocalPlayer(feed, party.room.token(seat), { seat, version: 0 }));
    party.view = await party.room.view();
    return party;
  }

  /** At a round a minute: the discard after 12 s, and the votes between 20 and 45 s. */
  async play(rounds = PLAYERS) {
    this.requests = 0;
    this.began = performance.now();
    await this.move(0, "start");
    for (let round = 0; round < rounds; round++) {
      const at = (share) => setTimeout(this.began + (round + share) * ROUND_MS - performance.now());
      await at(0.2);
      await this.move(round, "discard", { picture: 4 });
      const vote = async (_, seat) => {
        await at((20 + 25 * Math.random()) / 60);
        await this.move(seat, "vote", { order: [0, 1, 2, 3].sort(() => Math.random() - 0.5) });
      };
      await Promise.all(this.players.map(vote));
      await at(1);
      await this.move(round, "next");
    }
    this.seconds = (performance.now() - this.began) / 1000;
    return this;
  }

  async move(seat, action, fields = {}) {
    const [player, sent] = [this.players[seat], performance.now()];
    if (!(await player.act(action, { turn: this.view.turn, ...fields }))) throw new Error(`${action} was refused`);
    const view = player.feed.view.value;
    this.moves.push({ version: view.version, sent, answered: performance.now() });
    if (view.version > this.view.version) this.view = view;
  }

  /** For each move, the time until the last screen had it. Not a number if one never did. */
  async delays() {
    await setTimeout(3000);
    this.over = true;
    for (const { feed } of this.screens) feed.close();
    const arrival = (seen, version) => seen.find((view) => view.version >= version)?.at;
    return this.moves.map(
      ({ version, sent }) => Math.max(...this.screens.map(({ seen }) => arrival(seen, version))) - sent,
    );
  }

  /** Screens are switched on at different moments, and so poll out of step. */
  private async addScreen() {
    await setTimeout(Math.random() * 1000);
    const screen = { feed: new Feed(this.room.code, this.screens.length > PLAYERS), seen: [] };
    screen.feed.view.subscribe((view) => view && screen.seen.push({ version: view.version, at: performance.now() }));
    this.screens.push(screen);
  }
}
