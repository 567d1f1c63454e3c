// The site under a sub-path, behind a real nginx with the manual's configuration.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import browser from "../browser/playwright.config.ts";
import { test as base, button, expect, joinAs, Room, rank, refuseSockets, tap } from "../browser/stack/fixtures.ts";

const MANUAL = readFileSync(new URL("../../docs/self-hosting.md", import.meta.url), "utf8");

async function freePort() {
  const probe = createServer();
  await once(probe.listen(0, "127.0.0.1"), "listening");
  const { port } = probe.address();
  await once(probe.close(), "close");
  return port;
}

const test = base.extend({
  /** Opens a device at an address under `/games/`. Any request that leaves that path fails the test. */
  visit: async ({ server, open }, use) => {
    const [port, file] = [await freePort(), (name) => join(server.data, name)];
    const subject = ["-subj", "/CN=parlour.test", "-keyout", file("privkey.pem"), "-out", file("fullchain.pem")];
    execFileSync("openssl", ["req", "-x509", "-newkey", "rsa:2048", "-nodes", ...subject], { stdio: "ignore" });
    const site = /```nginx\n([^`]+)/
      .exec(MANUAL)[1]
      .replace("listen 443", `listen 127.0.0.1:${port}`)
      .replaceAll("/etc/letsencrypt/live/example.org", server.data)
      .replace("http://127.0.0.1:8080", server.url);
    const folders = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map(
      (kind) => `${kind}_temp_path ${file(kind)};`,
    );
    const main = `daemon off; error_log ${file("error.log")}; master_process off; pid ${file("pid")}; events {}`;
    writeFileSync(file("nginx.conf"), `${main} http { access_log off; ${folders.join(" ")} ${site} }`);
    const env = { PATH: `${process.env.PATH}:/usr/sbin` };
    const nginx = spawn("nginx", ["-e", file("error.log"), "-c", file("nginx.conf")], { env, stdio: "inherit" });
    await expect(() => readFileSync(file("pid"))).toPass({ timeout: 20_000 });

    const [home, strays] = [`https://parlour.test:${port}/games/`, []];
    const watch = (request) =>
      /^(data|blob):/.test(request.url()) || request.url().startsWith(home) || strays.push(request.url());
    const visit = async (device, path, prepare) => {
      const page = await open[device]("games/notices.txt", { baseURL: home, prepare });
      page.context().on("request", watch);
      await page.goto(home + path);
      return page;
    };
    await use(Object.assign(visit, { home }));
    nginx.kill();
    expect(strays).toEqual([]);
  },
});

const { launchOptions } = browser.use;
test.use({
  flags: [["--trust-proxy"], { scope: "test" }],
  variables: { PARLOUR_ADMIN_TOKEN: "token" },
  launchOptions: { ...launchOptions, args: [...launchOptions.args, "--ignore-certificate-errors"] },
});

test("a round is played through sockets and held polls, from a link that keeps the sub-path", async ({
  visit,
  server,
}) => {
  const room = await Room.create(server.url, [], { game: "scio" });
  const pushed = [];
  const listen = (context) =>
    context.on("page", (page) => page.on("websocket", (socket) => socket.on("framereceived", (it) => pushed.push(it))));
  const tv = await visit("tv", `#tv/${room.code}`, listen);
  await expect(tv.getByRole("link", { name: /^https/ })).toHaveText(`${visit.home}#${room.code}`);
  await expect(tv.getByText(/Join at parlour.test:\d+\/games with/)).toBeVisible();
  const [ada, bo] = [await visit("phone", `${room.code}/`), await visit("phone", room.code, refuseSockets)];
  await joinAs(ada, "Ada");
  await button(ada, "Invite friends").click();
  await expect(ada.locator(".link")).toHaveText(`${visit.home}#${room.code}`);
  await button(ada, "Close").click();
  await joinAs(bo, "Bo");
  await button(ada, "Start the game").click();

  await expect(bo.locator(".tile img")).toHaveCount(5);
  const held = await bo.waitForRequest(/after=/, { timeout: 30_000 });
  await bo.waitForTimeout(2000);
  await tap(ada, "E");
  await button(ada, "Throw out E").click();
  expect(await (await held.response()).json()).toMatchObject({ phase: "vote" });
  await Promise.all([rank(ada, "ABCD"), rank(bo, "ABCD")]);
  await expect(tv.locator(".points")).toHaveText("+12");
  expect([pushed.length > 3, await tv.locator(".tile.broken").count()]).toEqual([true, 0]);
});

test("one phone works there with no network, and so does the owner's page with one", async ({ visit }) => {
  const phone = await visit("phone", "");
  await phone.getByRole("link", { name: "Play on one phone" }).click();
  await expect(phone.getByText("Ready to play with no network.")).toBeVisible();
  await phone.context().setOffline(true);
  await phone.reload();
  await expect(button(phone, "Start a game")).toBeVisible();

  const admin = await visit("tv", "admin#token");
  await expect(admin.getByText("360 questions")).toBeVisible();
  const download = admin.waitForEvent("download");
  await button(admin, "Export").click();
  expect(readFileSync(await (await download).path(), "utf8")).toMatch(/^\ufeffcategory/);
});

test("nginx logs no address and no code while Parlour is down", async ({ visit, server }) => {
  const phone = await visit("phone", "");
  await expect(phone.getByLabel("Room code")).toBeVisible();
  await server.kill();
  expect(await phone.evaluate(async () => (await fetch("api/view/482913")).status)).toBe(502);
  expect(readFileSync(join(server.data, "error.log"), "utf8")).not.toMatch(/client:|482913/);
});
