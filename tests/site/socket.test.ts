import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { overdue } from "../../static/src/api/delays.ts";
import { Feed } from "../../static/src/room/connection/feed.ts";
import { LocalPlayer } from "../../static/src/room/connection/local-player.ts";

let server = null;
let feed = null;

const pass = (ms) => vi.advanceTimersByTimeAsync(ms);
const shown = () => feed.view.value.version;
const pollsSince = () => server.polls.splice(0).length;

function move({ pushed }) {
  server.version++;
  if (pushed) server.sockets.at(-1).onmessage({ data: JSON.stringify({ version: server.version }) });
}

beforeEach(async () => {
  vi.useFakeTimers();
  server = { version: 1, polls: [], sockets: [], refuses: false, status: 200 };
  vi.stubGlobal("document", Object.assign(new EventTarget(), { hidden: false }));
  vi.stubGlobal("location", { origin: "https://play.example", pathname: "/" });
  vi.stubGlobal("addEventListener", () => {});
  vi.stubGlobal("removeEventListener", () => {});
  vi.stubGlobal("fetch", async (url) => {
    server.polls.push(url);
    return new Response(JSON.stringify({ version: server.version }), { status: server.status });
  });
  vi.stubGlobal(
    "WebSocket",
    class {
      constructor(url) {
        server.sockets.push(Object.assign(this, { url }));
        setTimeout(() => (server.refuses ? this.onclose?.() : this.onopen({})), 50);
      }
      close() {}
    },
  );
  feed = new Feed("482913");
  await pass(3000);
  pollsSince();
});

afterEach(() => feed.close());

test("with a socket the page polls only after ten quiet seconds, and asks for no hold", async () => {
  for (let moves = 0; moves < 10; moves++) {
    move({ pushed: true });
    await pass(9000);
  }
  expect([server.sockets.map(({ url }) => url), shown(), pollsSince()]).toEqual([
    ["wss://play.example/live?code=482913"],
    11,
    0,
  ]);
  await pass(22_000);
  expect(server.polls).toEqual(Array(3).fill("/api/view/482913"));
});

test("it also polls on waking, and when a version was skipped", async () => {
  document.dispatchEvent(new Event("visibilitychange"));
  await pass(1000);
  expect(pollsSince()).toBe(1);
  move({ pushed: false });
  move({ pushed: true });
  await pass(2000);
  expect([shown(), pollsSince(), server.sockets.length]).toEqual([3, 1, 1]);
});

test("of the views that have queued up behind a slow screen only the newest is drawn, and none is polled for", async () => {
  const drawn = [];
  feed.view.subscribe(({ version }) => drawn.push(version));
  for (let moves = 0; moves < 20; moves++) move({ pushed: true });
  server.sockets[0].onmessage({ data: JSON.stringify({ version: 20 }) });
  await pass(5000);
  expect([drawn, pollsSince()]).toEqual([[1, 21], 0]);
});

test("views that never stop coming are still drawn", async () => {
  for (let moves = 0; moves < 100; moves++) {
    move({ pushed: true });
    await pass(10);
    expect(server.version - shown()).toBeLessThan(3);
  }
});

test("a move that is made while the socket opens is not missed", async () => {
  feed.close();
  feed = new Feed("482913");
  await pass(20);
  move({ pushed: false });
  await pass(2000);
  expect(shown()).toBe(2);
});

test("a socket that drops messages leaves the screen stale for ten seconds at most, and is replaced", async () => {
  move({ pushed: true });
  for (let moves = 0; moves < 20; moves++) {
    move({ pushed: false });
    await pass(10_100);
    expect(shown()).toBe(server.version);
  }
  expect(server.sockets.length).toBeGreaterThan(2);
});

test("a socket that is closed, as after two hours, is opened again at once", async () => {
  for (const count of [2, 3, 4]) {
    move({ pushed: true });
    server.sockets.at(-1).onclose();
    await pass(2100);
    expect(server.sockets).toHaveLength(count);
  }
});

test("with sockets refused the page polls every second, and asks for one ever more rarely", async () => {
  server.refuses = true;
  server.sockets[0].onclose();
  await pass(600_000);
  expect(pollsSince()).toBeGreaterThan(595);
  expect(server.sockets.length).toBeLessThan(20);
});

test("throttled polls neither slow a screen that has a socket nor make it say that it has no connection", async () => {
  server.status = 429;
  await pass(60_000);
  move({ pushed: true });
  await pass(20);
  expect([shown(), overdue.value, pollsSince()]).toEqual([2, 0, 6]);
});

test("a watcher opens no socket", async () => {
  feed.close();
  feed = new Feed("482913", true);
  await pass(5000);
  expect(server.sockets).toHaveLength(1);
});

test("twenty phones that hear of a deal at once ask for their cards at most ten at a time, on cold functions too", async () => {
  const players = Array.from({ length: 20 }, (_, seat) => ({ seat, version: 0 }));
  feed.accept({ version: 2, players });
  const running = { now: 0, most: 0, served: 0 };
  vi.stubGlobal("fetch", async () => {
    running.most = Math.max(running.most, ++running.now);
    await new Promise((resolve) => setTimeout(resolve, 500));
    running.now--;
    running.served++;
    return new Response("{}");
  });
  for (const me of players) new LocalPlayer(feed, "token", me).refresh();
  await pass(2000);
  expect([running.served, running.most < 10]).toEqual([20, true]);
});
