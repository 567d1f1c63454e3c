import { button, expect, inspect, Room, test } from "./stack/fixtures.ts";
import { illegible } from "./stack/legible.ts";
import { steerTo } from "./stack/remote.ts";

/** As a browser's translation does it: every text that is not exempt is swapped for a copy, here in capitals. */
function translate() {
  const pass = () => {
    const texts = [];
    for (const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT); walker.nextNode(); )
      texts.push(walker.currentNode);
    for (const text of texts.filter(
      ({ data, parentElement: it }) => data.trim() && it.translate && !it.closest("font, textarea"),
    )) {
      text.replaceWith(Object.assign(document.createElement("font"), { textContent: text.data.toUpperCase() }));
    }
  };
  new MutationObserver(pass).observe(document.body, { subtree: true, childList: true });
  pass();
}

test("a translated page keeps counting, and leaves names, codes and words alone", async ({ open, server }) => {
  const settings = { game: "halfword", hourglass: 60, mr_white: 0, undercover: 1, pairs: "cat, dog" };
  const room = await Room.create(server.url, ["Rose", "Bill", "Mark", "Sue"], settings);
  const [phone, tv] = [await open.seat(room, 1), await open.tv(`#tv/${room.code}`)];
  for (const page of [phone, tv]) {
    await expect(page.locator(".roster")).toBeVisible();
    await page.evaluate(translate);
    await expect(page.locator(".code font")).toHaveCount(0);
  }
  await expect(phone.locator(".waiting")).toHaveText(/^.Rose. STARTS THE GAME$/);
  await room.send(0, "seat", { name: "Daisy" });
  await expect(phone.locator(".waiting")).toHaveText(/^.Daisy. STARTS THE GAME$/);

  await room.play(0, "start");
  await phone.locator(".playing-card button").dispatchEvent("click");
  await expect(phone.locator(".reading")).toHaveText(/^YOUR WORD(cat|dog)$/);
  await room.play(0, "next");
  for (const page of [phone, tv]) {
    const seconds = async () => Number(await page.getByRole("timer").innerText());
    const first = await seconds();
    await expect.poll(seconds).toBeLessThan(first);
  }
  await room.play(0, "next");
  const words = await room.words(4);
  const spy = words.findIndex((word) => words.indexOf(word) === words.lastIndexOf(word));
  for (const seat of words.keys()) await room.play(seat, "vote", { target: seat === spy ? (spy + 1) % 4 : spy });
  await room.play(0, "next");
  await expect(tv.locator(".scoreboard b")).toHaveText([/^[1-9]$/, /^[1-9]$/, /^[1-9]$/, "0"]);
  await expect(tv.locator(".scoreboard")).toContainText("Daisy");
  await expect(tv.locator(".ending")).toContainText("cat");
});

test("a phone held sideways shows all four pictures, and the button", async ({ open, server }) => {
  const room = await Room.voting(server.url, ["Christopher", "Christina"]);
  const phone = await open.seat(room, 1, { viewport: { width: 640, height: 360 }, locale: "de" });
  await expect(phone.locator(".tile")).toHaveCount(4);
  await inspect(phone, "sideways", { fits: true });
});

test("players who tie in knowing somebody are all named, and the table's names stay in view", async ({
  open,
  server,
}) => {
  const names = ["Ada", "Christopher", "Christina", "Di", "Ed", "Flo", "Gus", "Hal"];
  const room = await Room.voting(server.url, names);
  for (const seat of names.keys()) await room.play(seat, "vote", { order: [0, 1, 2, 3] });
  await room.play(0, "host", { end: true });
  const phone = await open.seat(room, 0);
  await expect(phone.locator(".bonds p")).toHaveText(new RegExp(`${names.slice(1).join(".*")}. know .Ada. best`));
  await phone.getByText("All pairs").click();
  await phone.getByRole("columnheader", { name: "Hal" }).scrollIntoViewIfNeeded();
  await expect(phone.getByRole("rowheader", { name: "Christopher" })).toBeInViewport({ ratio: 1 });
  await inspect(phone, "all-pairs");
});

for (const height of [720, 2160]) {
  test(`a remote changes the settings of a new room at ${height} lines`, async ({ open, server }) => {
    const tv = await open.tv("#tv/new/halfword", {
      viewport: { width: (height * 16) / 9, height },
      deviceScaleFactor: 720 / height,
    });
    const remote = {
      run: (script, argument) => tv.evaluate(script, argument),
      press: (key) => tv.keyboard.press(`Arrow${key}`),
    };
    await expect(button(tv, "Create the room")).toBeVisible();
    for (const [selector, text] of [
      ["label", "Deutsch"],
      ["label", "Show of hands"],
      ["button", "Create the room"],
    ]) {
      await steerTo(remote, selector, text);
      if (selector === "button") await inspect(tv, `remote-${height}`);
      await tv.keyboard.press("Enter");
    }
    await expect(tv.locator(".tv .code")).toBeVisible();
    const { settings } = await new Room(server.url, tv.url().split("/").pop()).view();
    expect(settings).toMatchObject({ words: "de", voting: "hands" });
    await steerTo(remote, "button", "Hide the code");
  });
}

test("the check for illegible text finds each kind", async ({ page }) => {
  await page.setContent(`
    <body style="font-size: 18px">
    <p style="width: 3em; overflow: hidden; white-space: nowrap; text-overflow: ellipsis">Christopher</p>
    <p style="height: 0">One</p><p style="margin-top: -1em">Other</p>
    <p style="width: 4em; word-break: break-word">Rasenmäher</p>
    <p style="margin-left: 99%; white-space: nowrap">Far out</p>
    <p style="font-size: 17px">Small</p>
    <div style="transform: scale(0.5)"><p>Shrunk</p></div>
    <p style="width: 15.5ch; font-family: monospace; word-break: break-word">Wolfeschlegelste</p>
    <p>All is well</p>`);
  expect(await page.evaluate(illegible)).toEqual([
    '"Christopher" leaves its P',
    '"Other" overlaps "One"',
    '"Rasenmäher" breaks inside "Rasenmäher"',
    '"Far out" leaves the screen',
    '"Small" is 17.0 px, under 18',
    '"Shrunk" is 9.0 px, under 18',
    '"Wolfeschlegelste" strands the last letter of "Wolfeschlegelste"',
  ]);
  await page.setViewportSize({ width: 360, height: 640 });
  await page.setContent(`<p style="font-size: 11.5px">Small</p><p style="font-size: 12px">All is well</p>`);
  expect(await page.evaluate(illegible)).toEqual(['"Small" is 11.5 px, under 12']);
});
