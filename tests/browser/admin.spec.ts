import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { test as base, button, expect, inspect, Room, rank, tap } from "./stack/fixtures.ts";
import { TOKEN } from "./stack/owner.ts";

const HASHES = ["LEHV6nWB2yk8pyo0adR*.7kCMdnj", "LGF5]+Yk^6#M@-5c,1J5@[or[Q6.", null];

const test = base.extend({
  /** A stand-in for Unsplash, which refuses the key until it is `working`. */
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  unsplash: async ({}, use) => {
    const unsplash = { working: false, photos: 0, url: "" };
    const photo = (id = unsplash.photos++) => ({
      id: `photo-${id}`,
      color: "#336699",
      blur_hash: HASHES[id % 3],
      alt_description: id % 4 ? `hills, number ${id}` : null,
      urls: { raw: `https://images.unsplash.com/${id}?ixid=kept` },
      user: { name: id % 2 ? "Photographer With A Long Name" : "<b>Pho</b>", username: `user${id}` },
    });
    const server = createServer((_, response) => {
      response.writeHead(unsplash.working ? 200 : 401, { "X-Ratelimit-Remaining": "14" });
      response.end(JSON.stringify({ results: Array.from({ length: 6 }, () => photo()) }));
    });
    await once(server.listen(0, "127.0.0.1"), "listening");
    await use(Object.assign(unsplash, { url: `http://127.0.0.1:${server.address().port}` }));
    server.close();
  },
  variables: ({ unsplash }, use) =>
    use({ PARLOUR_ADMIN_TOKEN: TOKEN, UNSPLASH_ACCESS_KEY: "key", UNSPLASH_API_URL: unsplash.url }),
});

/** Answers for Unsplash's images with a drawing of hills. */
function prepare(context) {
  return context.route("https://images.unsplash.com/**", (route) => {
    const hue = Number(new URL(route.request().url()).pathname.slice(1)) * 47;
    const body = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 40 30"><path d="M0 0h40v30H0" fill="hsl(${hue} 60% 70%)"/>
      <circle cx="28" cy="9" r="4" fill="#ffe"/><path d="m0 22 12-11 10 9 7-5 11 8v7H0" fill="hsl(${hue} 40% 30%)"/></svg>`;
    return route.fulfill({ contentType: "image/svg+xml", body });
  });
}

test("the owner signs in, and adds, edits, imports, exports and deletes questions", async ({ open }) => {
  const page = await open.tv("admin/", { viewport: { width: 1280, height: 800 } });
  await page.getByLabel("Admin token").fill("wrong");
  await button(page, "Sign in").click();
  await expect(page.getByRole("alert")).toHaveText("That is not the admin token.");
  await inspect(page, "admin-sign-in");
  await page.getByLabel("Admin token").fill(` ${TOKEN} `);
  await button(page, "Sign in").click();
  await expect(page.getByText("360 questions")).toBeVisible();

  await button(page, "Add a question").click();
  const dialog = page.getByRole("dialog");
  await dialog.getByLabel("Category").selectOption("food");
  await dialog.getByLabel("English").fill("<i>Zebra</i> cake?");
  await inspect(page, "admin-add");
  await button(page, "Save").click();
  await expect(page.getByText("361 questions")).toBeVisible();

  const importing = async (text) => {
    await page
      .getByLabel("File", { exact: true })
      .setInputFiles({ name: "q.csv", mimeType: "text/csv", buffer: Buffer.from(text, "latin1") });
    await button(dialog, "Preview").click();
  };
  await button(page, "Import a file").click();
  await dialog.getByRole("combobox").selectOption("de");
  await importing("Kategorie;Frage\r\n\r\nAutos;Welches?");
  await expect(dialog.getByRole("alert")).toHaveText(/^Row 3: The category is not one of the six. Nothing was stored./);
  await expect(page.getByLabel("File", { exact: true })).toHaveValue("");
  await inspect(page, "admin-import");
  await importing("Kategorie;Frage\r\nNatur;Wär’s ein Zebra?\r\nNatur;Größer als ein Zebra?".replace("’", "\x92"));
  await expect(dialog.getByText("Wär’s ein Zebra?")).toBeVisible();
  await button(dialog, /^Import$/).click();
  await expect(page.getByText("Added: 2. Changed: 0. Skipped: 0.")).toBeInViewport();
  await inspect(page, "admin-questions");

  await page.getByRole("searchbox").fill("zebra");
  await expect(page.getByText("3 questions")).toBeVisible();
  await page.getByRole("combobox", { name: "Category" }).selectOption("food");
  await button(page, "Edit").click();
  await dialog.getByLabel("Español").fill("¿Pastel de cebra?");
  await button(page, "Save").click();
  await expect(page.getByRole("listitem")).toContainText("<i>Zebra</i> cake?Food & drink · en es");

  const download = page.waitForEvent("download");
  await button(page, "Export").click();
  const file = readFileSync(await (await download).path(), "utf8");
  expect([file.includes("food,<i>Zebra</i> cake?,,¿Pastel de cebra?"), file.includes("Wär’s")]).toEqual([true, true]);
  await button(page, "Delete").click();
  await button(page, "Yes").click();
  await expect(page.getByText("0 questions")).toBeVisible();
});

test("the owner refreshes the photos and bans one, and a round is played with them", async ({
  open,
  server,
  unsplash,
}) => {
  const page = await open.tv(`admin/#${TOKEN}`, { viewport: { width: 1280, height: 800 }, prepare });
  await button(page, "Photos").click();
  expect(page.url()).not.toContain(TOKEN);
  await expect(page.getByText("Unsplash did not accept the access key.")).toBeVisible();
  unsplash.working = true;
  await button(page, "Refresh now").click();
  await expect(page.getByText(/went well.* New photos: 216\./)).toBeVisible();
  await expect(page.getByText("Requests left in that hour: 14.")).toBeVisible();
  await expect(button(page, "Ban")).toHaveCount(36);
  await button(page, "Enlarge picture 2").first().click();
  await expect(page.locator(".enlarged")).toBeVisible();
  await button(page, "Close").click();
  const left = (photos) => expect(page.getByRole("radio", { name: `Nature · ${photos}` })).toBeChecked();
  for (const photos of [35, 34, 33]) {
    await button(page, "Ban").last().click();
    await left(photos);
    await expect(button(page, "Ban")).toHaveCount(photos);
  }
  await expect(page.getByText("It will not be dealt again.")).toBeInViewport();
  await button(page, "Undo").click();
  await page.getByText("Banned photos: 2").click();
  await inspect(page, "admin-bans");
  await button(page, "Allow").first().click();
  await left(35);
  await page.getByText("Where the photos come from").click();
  await page.getByLabel("Unsplash topics").fill("Wild Animals");
  await page.getByLabel("Search terms").fill("paris, france");
  await button(page, "Save").click();
  await expect(page.getByText("Saved.")).toBeInViewport();
  await expect(page.getByLabel("Search terms")).toHaveValue("paris, france");
  await expect(page.getByLabel("Unsplash topics")).toHaveValue("wild-animals");

  const room = await Room.create(server.url, ["Ada", "Bo"]);
  await room.play(0, "start");
  await page.reload();
  await expect(button(page, "Ban")).toHaveCount(35);
  await inspect(page, "admin-photos");
  await page.setViewportSize({ width: 360, height: 640 });
  await inspect(page, "admin-photos-phone");

  const [phone, tv] = [await open.seat(room, 0, { prepare }), await open.tv(`#tv/${room.code}`, { prepare })];
  for (const [screen, size] of [
    [phone, "w=360&h=270"],
    [tv, "w=540&h=405"],
  ]) {
    await expect(screen.locator(".tile img").first()).toHaveAttribute("src", new RegExp(`\\?ixid=kept&${size}&`));
    await expect(screen.locator(".credit a[href$='?utm_source=parlour&utm_medium=referral']")).toHaveCount(6);
  }
  await inspect(phone, "phone-photos-discard", { fits: true });
  await inspect(tv, "tv-photos-discard", { fits: true });
  await tap(phone, "E");
  await button(phone, "Throw out E").click();
  await tap(phone, "AB");
  await button(phone, "Enlarge picture C").click();
  await inspect(phone, "phone-photos-enlarged");
  await button(phone, "Close").click();
  await expect(phone.getByRole("button", { pressed: true })).toHaveCount(2);
  await inspect(phone, "phone-photos-vote", { fits: true });
  await rank(phone, "CD");
  await room.play(1, "vote", { order: [0, 1, 3, 2] });
  for (const screen of [phone, tv]) await expect(screen.locator(".points")).toHaveText("+6");
  await inspect(phone, "phone-photos-reveal");
  await inspect(tv, "tv-photos-reveal", { fits: true });
});
