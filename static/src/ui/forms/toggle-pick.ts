/** A tap adds something to the end of what is picked, and a second tap takes it out again. */
export const togglePick = (picked: number[], tapped: number): number[] =>
  picked.includes(tapped) ? picked.filter((other) => other !== tapped) : [...picked, tapped];
