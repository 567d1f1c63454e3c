/** By seat. A new name begins with the old one, so that the walk always knows who is meant. */
export const NAMES = ["Ada", "Ben", "Cleo", "Dev"];

export const seatNamed = (words) => NAMES.findIndex((name) => words?.includes(name));
