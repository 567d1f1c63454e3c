import { pointsFor } from "../../static/src/games/scio/phone/points.ts";
import { expect, Room, test } from "./stack/fixtures.ts";

const orders = (left) =>
  left.length === 0
    ? [[]]
    : left.flatMap((first) => orders(left.filter((other) => other !== first)).map((rest) => [first, ...rest]));

for (const scoring of ["closeness", "classic"]) {
  test(`a watcher's phone gives each of the 24 guesses the points that the rules give, by ${scoring}`, async ({
    server,
  }) => {
    const [all, answer] = [orders([0, 1, 3, 4]), [3, 0, 4, 1]];
    const names = Array.from({ length: 13 }, (_, seat) => `Player ${seat}`);
    for (const guesses of [all.slice(0, 12), all.slice(12)]) {
      const room = await Room.create(server.url, names, { game: "scio", scoring });
      await room.play(0, "start");
      await room.play(0, "discard", { picture: 2 });
      for (const [seat, order] of [answer, ...guesses].entries()) await room.play(seat, "vote", { order });
      const { result } = (await room.view()).scio;
      expect(result.guesses.map(({ points }) => points)).toEqual(
        guesses.map((order) => pointsFor(scoring, order, answer)),
      );
    }
  });
}
