/** Chance that is the same for the same seed. It is also sent into pages, so it uses nothing from outside. */
export function dice(seed) {
  let state = seed;
  const number = () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    // Without mixing, neighbouring seeds would begin alike.
    const mixed = Math.imul(state ^ (state >>> 15), 0x2c1b3c6d);
    return (Math.imul(mixed ^ (mixed >>> 13), 0x297a2d39) ^ (mixed >>> 16)) >>> 0;
  };
  const fraction = () => number() / 2 ** 32;
  return {
    number,
    chance: (likelihood) => fraction() < likelihood,
    pick: (options) => options[Math.floor(fraction() * options.length)],
    shuffled(options) {
      const left = [...options];
      return options.map(() => left.splice(Math.floor(fraction() * left.length), 1)[0]);
    },
    byWeight(options, weightOf = ({ weight }) => weight) {
      let left = fraction() * options.reduce((sum, option) => sum + weightOf(option), 0);
      return options.find((option) => {
        left -= weightOf(option);
        return left < 0;
      });
    },
  };
}
