// Who stands on the podium, on the screens and in the picture to keep.
import { expect, inspect, Room, test } from "./stack/fixtures.ts";
import { LONG_NAMES } from "./stack/long-names.ts";
import { showView } from "./stack/views.ts";

/** Worth 12, 6, 4 and no points against the first. */
const [PERFECT, CLOSE, FAIR, WRONG] = [
  [0, 1, 2, 3],
  [1, 0, 2, 3],
  [1, 0, 3, 2],
  [3, 2, 1, 0],
];

/** A game of one round, in which the first seat is the candidate and scores nothing. */
async function finished(server, names, guesses) {
  const room = await Room.voting(server.url, names.slice(0, guesses.length + 1));
  for (const [seat, order] of [PERFECT, ...guesses].entries()) await room.play(seat, "vote", { order });
  await room.play(0, "host", { end: true });
  return room;
}

/** Notes each line that is written on a canvas, with its size and its box. */
const prepare = (context) =>
  context.addInitScript(() => {
    const { fillText } = CanvasRenderingContext2D.prototype;
    window.written = [];
    CanvasRenderingContext2D.prototype.fillText = function (text, x, y, ...rest) {
      const ink = this.measureText(text);
      window.written.push({
        text,
        size: Number(/([\d.]+)px/.exec(this.font)[1]),
        left: x - ink.actualBoundingBoxLeft,
        right: x + ink.actualBoundingBoxRight,
        top: y - ink.actualBoundingBoxAscent,
        bottom: y + ink.actualBoundingBoxDescent,
      });
      fillText.call(this, text, x, y, ...rest);
    };
  });

const letters = (text) => text.replace(/[\s\p{Cf}]/gu, "");

/** Opens the picture, checks that it can be read as the phone shows it, and returns all its letters. */
async function readPicture(phone, name) {
  // Axe writes on canvases too.
  await phone.evaluate(() => window.written.splice(0));
  await phone.locator("button.keep").click();
  await expect(phone.locator(".keepsake")).toBeVisible();
  const { lines, scale, width, height } = await phone.locator(".keepsake").evaluate((image) => ({
    lines: window.written,
    scale: Math.min(image.width / image.naturalWidth, image.height / image.naturalHeight),
    width: image.naturalWidth,
    height: image.naturalHeight,
  }));
  const meet = (a, b) => a !== b && a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
  const those = (isFaulty) => lines.filter(isFaulty).map(({ text }) => text);
  expect
    .soft({
      small: those(({ size }) => size * scale < 12),
      outside: those(({ left, right, top, bottom }) => left < 0 || top < 0 || right > width || bottom > height),
      overlapping: those((line) => lines.some((other) => meet(line, other))),
    })
    .toEqual({ small: [], outside: [], overlapping: [] });
  await inspect(phone, `${name}-dialog`);
  const saving = phone.waitForEvent("download");
  await phone.locator("dialog a[download]").click();
  await (await saving).saveAs(`test-results/screens/${name}-picture.png`);
  return letters(lines.map(({ text }) => text).join(""));
}

for (const [title, guesses, named] of [
  ["three steps", [PERFECT, CLOSE, FAIR, WRONG], 3],
  ["shared steps", [PERFECT, PERFECT, CLOSE, CLOSE, CLOSE, WRONG], 5],
  ["four winners", [...Array(4).fill(PERFECT), CLOSE], 4],
  ["nineteen winners", Array(19).fill(PERFECT), 19],
]) {
  test(`a podium of ${title} names them all, however long their names`, async ({ open, server }) => {
    const room = await finished(server, LONG_NAMES, guesses);
    const phone = await open.seat(room, 0, { prepare, locale: "de" });
    const tv = await open.tv(`#tv/${room.code}`, { locale: "ru", viewport: { width: 1280, height: 720 } });
    const [names, file] = [LONG_NAMES.slice(1, named + 1), `podium-${title.replace(" ", "-")}`];
    for (const page of [phone, tv]) await expect(page.locator(".podium li bdi")).toHaveText(names);
    await inspect(phone, `${file}-phone`);
    await inspect(tv, `${file}-tv`, { fits: true });
    const picture = await readPicture(phone, file);
    // Each stands on a step before the picture turns to who knows whom.
    for (const name of names) expect(picture.split("Werkenntwen")[0]).toContain(letters(name));
  });
}

test("six who tie for third are counted on their step, and named below it", async ({ open, server }) => {
  const names = ["Ada", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal", "Ivy"];
  const room = await finished(server, names, [PERFECT, CLOSE, ...Array(6).fill(FAIR)]);
  const [phone, tv] = [await open.seat(room, 0, { prepare }), await open.tv(`#tv/${room.code}`)];
  for (const page of [phone, tv]) {
    await expect(page.locator(".podium li bdi")).toHaveText(["Bo", "Cy"]);
    await expect(page.locator(".podium")).toContainText("6 players");
  }
  await expect(phone.locator(".members bdi")).toHaveText([...names.slice(3), "Ada"]);
  await inspect(phone, "podium-six-third-phone");
  await inspect(tv, "podium-six-third-tv", { fits: true });
  expect(await readPicture(phone, "podium-six-third")).toContain("6players");
});

test("Halfword's picture holds twenty of the longest names, and the longest word", async ({ open }) => {
  const phone = await open.phone("", { prepare, locale: "ru" });
  const word = "Donaudampfschifffahrtskapitäne";
  await showView(phone, "over-table", "phone", (view) => ({
    ...view,
    standings: LONG_NAMES.map((name, seat) => ({ name, seat, score: 0 })),
    halfword: { ...view.halfword, result: { ...view.halfword.result, civilian_word: word } },
  }));
  const picture = await readPicture(phone, "halfword-twenty");
  for (const text of [word, ...LONG_NAMES]) expect(picture).toContain(letters(text));
});
