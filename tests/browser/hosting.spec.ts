// What a host is told, what they can do about names, and what next week's room is like.
import {
  button,
  codeOf,
  exactly,
  expect,
  fromMenu,
  inspect,
  joinAs,
  Room,
  reopen,
  test,
  unfold,
} from "./stack/fixtures.ts";
import { showView } from "./stack/views.ts";

test("the host renames a stranger, who cannot dodge removal by renaming, and whose name is then gone", async ({
  open,
  server,
}) => {
  const room = await Room.balloting(server.url, [
    "Ada",
    "Bo",
    "Cy",
    "Dan",
    "Eve",
    "Maximiliane von Hohenlohe-Berg",
    "Rude",
  ]);
  const [ada, tv] = [await open.seat(room, 0), await open.tv(`#tv/${room.code}`)];
  await button(ada, "Menu").click();
  await inspect(ada, "menu-host");
  await button(ada, /^Rename .Rude/).click();
  await ada.getByRole("textbox").fill("Guest");
  await button(ada, "Save").click();
  await expect(tv.locator(".scoreboard")).toContainText("Guest");

  await button(ada, "Menu").click();
  await button(ada, /^Remove .Guest/).click();
  await room.send(6, "seat", { name: "Ruder" });
  await expect(ada.getByText(/Ruder. loses their seat/)).toBeVisible();
  await button(ada, "Yes").click();
  await expect(tv.getByText("Someone who left").first()).toBeVisible();
  await expect(tv.locator("body")).not.toContainText("Rude");
});

test("Same as last time has what the room played with, also from a TV, and both places say it", async ({
  open,
  server,
}) => {
  const tv = await open.tv("#tv/new/scio");
  await button(tv, "Create the room").click();
  await expect(tv.locator(".invitation")).toBeVisible();
  const room = new Room(server.url, /\d+$/.exec(tv.url())[0]);
  for (const [seat, name] of ["Ada", "Bo", "Cy"].entries()) await room.send(seat, "join", { name });
  await room.send(0, "host", { settings: { game: "scio", rounds: 3, timer: 45, family: true } });
  const ada = await open.seat(room, 0);
  await fromMenu(ada, "Stay in the room without playing", { asks: false });
  await button(ada, "Start the game").click();
  await expect(tv.locator(".tile")).toHaveCount(5);
  await room.play(0, "host", { end: true });
  await room.play(0, "next");
  await room.send(0, "host", { settings: { game: "halfword" } });
  await expect(ada.locator(".bar")).toContainText("Halfword");

  for (const [screen, more] of [
    [tv, ""],
    [ada, " · not playing"],
  ]) {
    await screen.goto("/#home");
    const again = screen.getByRole("link", { name: /Same as last time/ });
    await expect(again.locator("small")).toHaveText(
      `Scio · Questions each: 3 · 45 s to rank · For children too${more}`,
    );
    await inspect(screen, `again-${more ? "phone" : "tv"}`);
    await again.click();
    await expect(screen.getByText(/45 s to rank · For children too/)).toBeVisible();
  }
  const { settings, players } = await new Room(server.url, await codeOf(ada)).view();
  expect([settings.rounds, players[0].plays]).toEqual([3, false]);
});

test("a host whose three questions would fill ten rounds is told, and shortens the game with a tap", async ({
  open,
  server,
}) => {
  const settings = { game: "scio", questions: "One?\nTwo?\nThree?", own_only: true, total_rounds: 10 };
  const ada = await open.seat(await Room.create(server.url, ["Ada", "Bo", "Cy"], settings), 0);
  await expect(ada.getByText("Some of your questions would come again. Questions: 3, rounds: 10.")).toBeVisible();
  await inspect(ada, "lobby-runs-out");
  await button(ada, "Make the game shorter").click();
  await expect(ada.getByText(/^3 rounds.*Only own questions:\s3/)).toBeVisible();
});

test("a lobby gives the rules as this table plays them, and a mended list loses its error", async ({
  open,
  server,
}) => {
  const room = await Room.create(server.url, ["Ada", "Bo", "Cy"], { game: "halfword", clues: "typed", pairs: "a, b" });
  const [ada, tv] = [await open.seat(room, 0), await open.tv(`#tv/${room.code}`)];
  for (const screen of [ada, tv]) await expect(screen.getByText(/Own pairs:\s1 · Typed clues/)).toBeVisible();
  await expect(tv.getByText("In turn, type a clue about it.")).toBeVisible();

  await fromMenu(ada, "Game settings", { asks: false });
  await unfold(ada, "Your own pairs");
  await ada.getByRole("textbox").fill("a, b\nc");
  await exactly(ada, "Save").last().click();
  await expect(ada.locator("form > [role=alert]")).toContainText("Line 2");
  await ada.getByRole("textbox").fill("a, b\nc, d");
  await expect(ada.getByText("Pairs read: 2.")).toBeVisible();
  await expect(ada.getByText("Line 2")).toHaveCount(0);
});

test("phones say who is tied and what has led to a decision, and keep the clues of those who are out", async ({
  open,
}) => {
  const phone = await open.phone();
  for (const [view, line] of [
    ["goddess", /^Tied: .+ and .+\.$/],
    ["boomerang", /: Chosen in a tie by .+, the Goddess\.$/],
    ["revenger", /: Named by .+, the Boomerang\. Civilian\.$/],
  ]) {
    await showView(phone, view);
    await expect(phone.locator(".news")).toHaveText(line);
  }
  await showView(phone, "typed-vote");
  await expect(phone.locator(".gone q")).toHaveCount(1);
});

test.describe("with a short patience", () => {
  test.use({ variables: { PARLOUR_PATIENCE_S: "3" } });

  test("a claimant is told that their claim has lapsed or its seat is gone, and takes nothing", async ({
    open,
    server,
  }) => {
    const room = await Room.create(server.url, ["Ada", "Bo", "Cy"]);
    let phone = await open.phone(`#${room.code}/seat`);
    await button(phone, /I am .Cy/).click();
    await expect(button(phone, "Never mind")).toBeVisible();
    await room.send(0, "host", { remove: 2 });
    await expect(phone.getByText("That seat is no longer in the room.")).toBeVisible();

    await button(phone, /I am .Bo/).click();
    await expect(button(phone, "Never mind")).toBeVisible();
    const url = phone.url();
    await phone.goto("about:blank");
    const [{ lapses }] = (await room.send(0, "claim", { approve: 2 })).view.claims;
    await phone.waitForTimeout(lapses - Date.now() + 1000);
    phone = await reopen(phone, url);
    await expect(phone.getByText("Your request is no longer open.")).toBeVisible();
    expect((await room.view()).players[1].claimed).toBe(0);
  });
});

test("joining again from the home page keeps the name that the host has given", async ({ open, server }) => {
  const room = await Room.create(server.url, ["Ada", "Bo"]);
  const phone = await open.phone(`#${room.code}`);
  await joinAs(phone, "Rude");
  await expect(phone.locator(".invitation")).toBeVisible();
  await room.send(0, "host", { rename: 2, name: "Guest" });
  await expect(phone.locator(".bar")).toContainText("Guest");
  await phone.goto("/#home");
  await phone.getByLabel("Room code").fill(room.code);
  await button(phone, "Join").click();
  await expect(phone.getByRole("heading", { name: /You are .Guest. in this room/ })).toBeVisible();
  expect((await room.view()).players[2].name).toBe("Guest");
});

test("a removed player's clue goes with their name, and one who has left can be renamed at the ending", async ({
  open,
  server,
}) => {
  const names = ["Ada", "Bo", "Cy", "Dan", "Eve", "Fay", "Gus", "Hal", "Rude", "Troll"];
  const room = await Room.create(server.url, names, { game: "halfword", clues: "typed", undercover: 3 });
  for (const action of ["start", "next"]) await room.play(0, action);
  for (const _ of names) {
    const { speaker } = (await room.view()).halfword;
    await room.play(speaker, "clue", { text: `qq${names[speaker]}` });
  }
  const [ada, tv] = [await open.seat(room, 0), await open.tv(`#tv/${room.code}`)];
  await expect(tv.locator("main")).toContainText("qqTroll");
  await room.send(0, "host", { remove: 9 });
  await room.send(8, "leave", {});
  await expect(tv.getByText("Someone who left").first()).toBeVisible();
  await expect(tv.locator("main")).toContainText("qqRude");
  await expect(tv.locator("main")).not.toContainText("qqTroll");
  await room.play(0, "host", { end: true });
  await expect(ada.locator(".unmasked")).toBeVisible();
  await button(ada, "Menu").click();
  await expect(button(ada, /^Rename .Rude/)).toBeVisible();
});

test("the host's menu leaves a long name its words on the smallest phone", async ({ open, server }) => {
  const ada = await open.seat(await Room.create(server.url, ["Ada", "Maximiliane Hohenlohe"]), 0);
  await ada.setViewportSize({ width: 320, height: 568 });
  await button(ada, "Menu").click();
  const name = ada.locator(".members .name").nth(1);
  await name.scrollIntoViewIfNeeded();
  await inspect(ada, "menu-host-narrow");
  expect((await name.boundingBox()).width).toBeGreaterThan(150);
});

test("Same as last time has the list that was played, and not one that was typed and undone", async ({
  open,
  server,
}) => {
  const ada = await open.phone("#new/halfword");
  await ada.getByLabel("Your name").fill("Ada");
  await unfold(ada, "Your own pairs");
  await ada.locator("textarea").fill("cat, dog\ntea, coffee\nsun, moon");
  await button(ada, "Create the room").click();
  const room = new Room(server.url, await codeOf(ada));
  for (const seat of [1, 2]) await room.send(seat, "join", { name: `Guest ${seat}` });
  await fromMenu(ada, "Game settings", { asks: false });
  await unfold(ada, "Your own pairs");
  await ada.locator("textarea").fill("oops, no");
  await button(ada, "Undo the changes").click();
  await button(ada, "Close").click();
  await button(ada, "Start the game").click();
  await expect(button(ada, "Hold to read")).toBeVisible();
  await ada.reload();
  await expect(button(ada, "Hold to read")).toBeVisible();
  await ada.goto("/#home");
  await ada.getByRole("link", { name: /Same as last time/ }).click();
  expect((await new Room(server.url, await codeOf(ada)).view()).settings.own_pairs).toBe(3);
});

test("two players with one own question are not sent back and forth between two pieces of advice", async ({
  open,
  server,
}) => {
  const settings = { game: "scio", questions: "One?", own_only: true, total_rounds: 10 };
  const ada = await open.seat(await Room.create(server.url, ["Ada", "Bo"], settings), 0);
  await button(ada, "Make the game shorter").click();
  await expect(ada.getByText(/^1 round/)).toBeVisible();
  await expect(ada.locator(".card.stack button")).toHaveCount(0);
});
