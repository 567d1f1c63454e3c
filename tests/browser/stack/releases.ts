import { once } from "node:events";
import { createServer } from "node:http";
import { expect } from "./fixtures.ts";

/**
 * Stands before the server, to give the one-phone app a new `release` or, while it `isDown`, no network. It passes on
 * no header that would let the browser's own cache stand in for the service worker's.
 */
export async function relayTo(server) {
  const site = { release: "halfword-old", isDown: false, url: "" };
  const relay = createServer(async (request, response) => {
    if (site.isDown) return request.socket.destroy();
    const reply = await fetch(server.url + request.url).catch(() => new Response());
    const body = Buffer.from(await reply.arrayBuffer());
    response.writeHead(reply.status, { "content-type": reply.headers.get("content-type") ?? "" });
    const namesRelease = /\/phone\/(worker\.js.*)?$/.test(request.url);
    response.end(namesRelease ? String(body).replace(/halfword-\w{12}/, site.release) : body);
  });
  await once(relay.listen(0, "127.0.0.1").unref(), "listening");
  site.url = `http://127.0.0.1:${relay.address().port}`;
  return site;
}

/** Ends when the new release has been installed and waits. */
export async function publishUpdate(site, page) {
  site.release = "halfword-new";
  await page.evaluate(async () => {
    const { installing } = await (await navigator.serviceWorker.ready).update();
    if (installing) await new Promise((done) => installing.addEventListener("statechange", done));
  });
  expect((await page.evaluate(() => caches.keys())).sort()).toEqual(["halfword-new", "halfword-old"]);
}

/** Closes the app until the update has taken over, and opens it with no network. */
export async function reopenUpdated(site, page) {
  const outside = await page.context().newPage();
  await outside.goto(site.url);
  await page.close();
  await expect.poll(() => outside.evaluate(() => caches.keys())).toEqual(["halfword-new"]);
  site.isDown = true;
  await outside.goto(`${site.url}/phone/`);
  return outside;
}
