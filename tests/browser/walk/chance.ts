import { createHash } from "node:crypto";

/** Draws that depend on nothing but the seed and how many came before. */
export class Chance {
  private seed;
  private draws = 0;

  constructor(seed) {
    this.seed = seed;
  }

  fraction() {
    return (
      createHash("sha256")
        .update(`${this.seed} ${this.draws++}`)
        .digest()
        .readUInt32BE() /
      2 ** 32
    );
  }

  oneIn(count) {
    return this.fraction() * count < 1;
  }

  among(items) {
    return items[Math.floor(this.fraction() * items.length)];
  }

  shuffled(items) {
    const left = [...items];
    return items.map(() => left.splice(Math.floor(this.fraction() * left.length), 1)[0]);
  }

  weighted(items, weightOf) {
    let mark = this.fraction() * items.reduce((sum, item) => sum + weightOf(item), 0);
    return items.find((item) => {
      mark -= weightOf(item);
      return mark < 0;
    });
  }
}
