// A question with four written answers, of which none is thrown out.
import { button, expect, inspect, Room, rank, tap, test } from "./stack/fixtures.ts";
import { shared, take } from "./stack/shared-phone.ts";

const FITS = { fits: true };
const ABCD = { order: [0, 1, 2, 3] };
const questions = "Where would Sam live? | Paris | Rome | Oslo | Lima\nWhat would Sam eat? | Soup | Rice | Figs | Cake";
const FOUR = { game: "scio", questions, own_only: true, rounds: 1 };

test("four answers are ranked at once on a phone, the TV and a watcher's phone", async ({ open, server }) => {
  const room = await Room.create(server.url, ["Ada", "Bo", "Cy"], { ...FOUR, timer: 90 });
  await room.send(0, "host", { locked: true });
  await room.play(0, "start");
  const [phone, tv, watcher] = [
    await open.seat(room, 0),
    await open.tv(`#tv/${room.code}`),
    await open.phone(`#${room.code}`),
  ];
  await watcher.getByRole("link", { name: "Watch and play along" }).click();
  for (const [name, page] of Object.entries({ phone, tv, watcher })) {
    await expect(page.locator(".tile:not(.out)")).toHaveCount(4);
    await expect(page.getByRole("timer")).toBeVisible();
    await inspect(page, `four-${name}`, FITS);
  }
  await tap(watcher, "ABCD");
  await rank(phone, "ABCD");
  for (const seat of [1, 2]) await room.play(seat, "vote", ABCD);
  for (const page of [phone, tv, watcher]) await expect(page.locator(".points").first()).toHaveText("+12");
  await inspect(tv, "four-tv-reveal", FITS);
});

test("after a skipped round the next ranking waits for its own OK", async ({ open, server }) => {
  const room = await Room.create(server.url, ["Ada", "Bo", "Cy"], FOUR);
  await room.play(0, "start");
  const phone = await open.seat(room, 2);
  await rank(phone, "ABCD");
  await expect(phone.getByText("Sent.")).toBeVisible();
  await room.play(0, "next");
  await expect(phone.getByText(/The round for .Ada. was skipped/)).toBeVisible();
  await tap(phone, "DCBA");
  await phone.waitForTimeout(500);
  expect((await room.send(2, "me")).vote).toBeNull();
  await button(phone, /^OK$/).click();
  await expect(phone.getByText("Sent.")).toBeVisible();
});

test("a shared phone goes round once for four answers", async ({ open, server }) => {
  const room = await Room.create(server.url, ["Ada"], FOUR);
  const phone = await shared(open, room, 0, ["Bo"]);
  await button(phone, "Start the game").click();
  for (const name of ["Ada", "Bo"]) {
    await take(phone, name);
    await rank(phone, "ABCD");
  }
  await expect(phone.locator(".points").first()).toHaveText("+12");
});
