import { deepStrictEqual, ok } from "node:assert/strict";

/** Spellings that a reader takes for one name. */
const folded = (name) => name.toLowerCase().replaceAll("’", "'");
const sorted = (rows) => rows.map((row) => row.join(" ")).sort();

/** The evening as somebody at the table would note it on paper: by person, and from the screen alone. */
export class Ledger {
  /** By number: who was dealt in, how often each has read their card, and the points that the ending showed. */
  games = new Map();
  /** Who has just said "Yes, I'm …", and still holds the phone. */
  confirmed;
  hasRead = false;
  people;

  constructor(names) {
    this.people = names.map((name) => ({ name, isSeated: true }));
  }

  get seated() {
    return this.people.filter(({ isSeated }) => isSeated);
  }

  /** Those who have been in a game of this evening, and are not in the next. */
  get away() {
    const played = [...this.games.values()].flatMap(({ players }) => players);
    return this.people.filter((person) => !person.isSeated && played.includes(person));
  }

  get latest() {
    return [...this.games.values()].at(-1);
  }

  named(name, among = [...this.seated, ...this.away]) {
    return among.find((person) => folded(person.name) === folded(name));
  }

  /** Somebody who has played tonight is back, and anybody else is new. */
  seat(name) {
    const person = this.named(name);
    if (!person) this.people.push({ name, isSeated: true });
    else if (!person.isSeated) Object.assign(person, { name, isSeated: true });
  }

  confirm(name) {
    this.confirmed = name;
    this.hasRead = false;
  }

  /** However often the card is pressed after one yes, that is one reading. */
  noteReading() {
    const { players, readings } = this.latest;
    if (!this.hasRead) readings.push(this.named(this.confirmed, players));
    this.hasRead = true;
  }

  /** Notes what is new on a screen, and throws if it is at odds with the earlier ones. */
  check(screen) {
    if (screen.game && !this.games.has(screen.game))
      this.games.set(screen.game, { players: this.seated, readings: [] });
    if (screen.hasCard || screen.holder)
      ok(screen.holder && screen.holder === this.confirmed, `${screen.holder} has not just confirmed, yet is shown`);
    if (screen.game) this.checkLooks(screen.looks);
    if (screen.game && screen.ending.length > 0) this.checkEnding(screen.game, screen.ending);
    if (screen.leaderboard) this.checkLeaderboard(screen.leaderboard);
    if (screen.seating)
      deepStrictEqual(screen.seating.toSorted(), this.seated.map(({ name }) => name).sort(), "who is seated");
  }

  checkLooks(shown) {
    const { players, readings } = this.latest;
    const again = players.map((person) => [person.name, readings.filter((it) => it === person).length - 1]);
    deepStrictEqual(sorted(shown), sorted(again.filter(([, times]) => times > 0)), "who has looked again");
  }

  checkEnding(number, shown) {
    const game = this.games.get(number);
    game.points ??= new Map(shown.map(([name, points]) => [this.named(name, game.players), points]));
    const noted = game.players.map((person) => [person.name, game.points.get(person)]);
    deepStrictEqual(sorted(shown), sorted(noted), `the ending of game ${number}`);
  }

  checkLeaderboard(shown) {
    const total = (person) => [...this.games.values()].reduce((sum, { points }) => sum + (points?.get(person) ?? 0), 0);
    const scoring = (rows) => sorted(rows.filter(([, points]) => points !== 0));
    const noted = this.people.map((person) => [person.name, total(person)]);
    deepStrictEqual(scoring(shown), scoring(noted), "the leaderboard is the sum of the endings");
    ok(new Set(shown.map(([name]) => folded(name))).size === shown.length, `a name has two rows: ${sorted(shown)}`);
  }
}
