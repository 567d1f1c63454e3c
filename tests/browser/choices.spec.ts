// What the screen says is what the game does.
import { button, exactly, expect, fromMenu, inspect, joinAs, Room, rank, tap, test } from "./stack/fixtures.ts";

const FIVE = ["Ada", "Bo", "Cy", "Di", "Ed"];

test("a changed ranking is marked as unsent until it is whole, and is then sent by itself", async ({
  open,
  server,
}) => {
  const room = await Room.voting(server.url, ["Ada", "Bo"]);
  const bo = await open.seat(room, 1);
  await rank(bo, "ABCD");
  await expect(bo.getByText("Sent.")).toBeVisible();
  await tap(bo, "A");
  await expect(bo.getByText("Not sent yet. What counts so far: A B C D.")).toBeVisible();
  await inspect(bo, "phone-unsent", { fits: true });
  await tap(bo, "A");
  await expect(bo.getByText("Sent.")).toBeVisible();
  await room.play(0, "vote", { order: [1, 2, 3, 0] });
  await expect(bo.locator(".points")).toHaveText("+12");
});

test("a changed ballot is sent by itself", async ({ open, server }) => {
  const room = await Room.balloting(server.url, FIVE);
  const bo = await open.seat(room, 1);
  await exactly(bo, "Cy").click();
  await button(bo, /^Vote for/).click();
  await exactly(bo, "Di").click();
  await expect.poll(async () => (await room.send(1, "me")).vote).toBe(3);
  await expect(bo.getByText("Sent.")).toBeVisible();
});

test("two tabs of one seat both show the ranking that counts", async ({ open, server }) => {
  const room = await Room.voting(server.url, ["Ada", "Bo"]);
  const one = await open.seat(room, 1);
  const other = await one.context().newPage();
  await other.goto(one.url());
  await tap(one, "ABCD");
  await tap(other, "DCBA");
  for (const page of [one, other]) {
    await button(page, /^OK$/).click();
    await expect(page.getByText("Sent.")).toBeVisible();
  }
  for (const page of [one, other]) await expect(button(page, /^D .*Place 1/)).toBeVisible();
  expect((await room.send(1, "me")).vote).toEqual([3, 2, 1, 0]);
});

test("a dialog closes with its turn or its question, and the rules stay open", async ({ open, server }) => {
  const room = await Room.voting(server.url, ["Ada", "Bo", "Cy"]);
  await room.play(0, "next");
  await room.play(1, "discard", { picture: 4 });
  const [ada, cy] = [await open.seat(room, 0), await open.seat(room, 2)];
  await fromMenu(cy, "How to play", { asks: false });
  await fromMenu(ada, "Skip this round", { asks: false });
  await expect(ada.getByText("Nobody gets points for this round.")).toBeVisible();
  await room.play(1, "vote", { order: [0, 1, 2, 3] });
  await expect(button(ada, "Yes")).toBeHidden();
  await button(ada, "Reveal now").click();
  await room.play(1, "score");
  await expect(ada.getByRole("dialog")).toHaveCount(0);
  await expect(cy.locator(".reveal")).toBeAttached();
  await expect(cy.getByRole("dialog", { name: "How to play" })).toBeVisible();
});

test("a name is changed in the menu, or by joining again with another", async ({ open, server }) => {
  const room = await Room.create(server.url, ["Ada", "Bo"]);
  const bo = await open.seat(room, 1);
  await fromMenu(bo, "Change my name", { asks: false });
  await bo.getByRole("textbox").fill("ada");
  await button(bo, "Save").click();
  await expect(bo.getByText("Someone here has that name.")).toBeVisible();
  await inspect(bo, "phone-rename", { fits: true });
  await bo.getByRole("textbox").fill("Bob");
  await button(bo, "Save").click();
  await expect(bo.locator(".roster bdi")).toHaveText(["Ada", "Bob"]);

  await bo.goto("/#home");
  await bo.getByLabel("Room code").fill(room.code);
  await joinAs(bo, "Robert");
  await button(bo, /^Change my name to .Robert/).click();
  await expect(bo.locator(".roster bdi")).toHaveText(["Ada", "Robert"]);
});

test("whatever drops the ballots asks first, and every screen says why; so does an early end", async ({
  open,
  server,
}) => {
  const room = await Room.balloting(server.url, [...FIVE, "Flo", "Gus"]);
  const [ada, bo, tv] = [await open.seat(room, 0), await open.seat(room, 1), await open.tv(`#tv/${room.code}`)];
  const allSay = (text) => Promise.all([ada, tv].map((page) => expect(page.getByText(text)).toBeVisible()));
  await fromMenu(bo, "Leave the room", { asks: false });
  await expect(bo.getByText("The vote under way would start again")).toBeVisible();
  await button(bo, "Yes").click();
  await allSay(/Bo. has left, so the vote starts again/);

  await room.play(2, "vote", { target: 0 });
  await expect(tv.getByRole("img", { name: "done" })).toBeVisible();
  await button(ada, "Menu").click();
  await ada.getByRole("radio", { name: "Show of hands" }).click();
  await button(ada, /^No$/).click();
  await expect(ada.getByRole("radio", { name: "Secret ballot" })).toBeChecked();
  await ada.getByRole("radio", { name: "Show of hands" }).click();
  await button(ada, "Yes").click();
  await allSay(/Ada. changed the way to vote, so the vote starts again/);

  await fromMenu(ada, "End the game now", { asks: false });
  await expect(ada.getByText("Nobody gets points for this game. End it?")).toBeVisible();
  await button(ada, "Yes").click();
  await allSay("The host ended the game, so nobody gets points.");
  await expect(tv.locator(".unmasked bdi")).toContainText(["Bo"]);
});

test("a new host is told so, and a game that ends because somebody left says who", async ({ open, server }) => {
  const room = await Room.balloting(server.url, FIVE.slice(0, 4));
  const words = await Promise.all([0, 1, 2, 3].map(async (seat) => (await room.send(seat, "me")).card.word));
  const hunted = words.findIndex((word) => words.indexOf(word) === words.lastIndexOf(word));
  const heir = hunted === 1 ? 2 : 1;
  const page = await open.seat(room, heir);
  await expect(exactly(page, "Di")).toBeVisible();
  await room.send(0, "host", { host: heir });
  await expect(page.getByText("You are the host now.")).toBeVisible();
  await inspect(page, "phone-new-host");
  await room.send(hunted, "leave", {});
  await expect(page.getByText(new RegExp(`${FIVE[hunted]}. has left. All the hunted are out`))).toBeVisible();
  await expect(page.getByText("You are the host now.")).toBeHidden();
});

test.describe("with a short patience", () => {
  test.use({ variables: { PARLOUR_PATIENCE_S: "1" } });

  test("nobody but the host is offered to call the vote while the hourglass runs", async ({ open, server }) => {
    const room = await Room.create(server.url, FIVE, { game: "halfword", hourglass: 30 });
    for (const action of ["start", "next"]) await room.play(0, action);
    const bo = await open.seat(room, 1);
    await expect(bo.getByRole("timer")).toHaveText(/^2[0-6]$/);
    await expect(button(bo, "Call the vote")).toBeHidden();
  });
});
