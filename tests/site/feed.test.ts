import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { overdue, slow } from "../../static/src/api/delays.ts";
import { requestWithRetries } from "../../static/src/api/request.ts";
import { Feed } from "../../static/src/room/connection/feed.ts";

let requests = [];
let answer = null;
let feed = null;

const json = (body, status = 200) => new Response(JSON.stringify(body), { status });
const gaps = () => requests.slice(1).map(({ at }, index) => at - requests[index].at);
const steady = (url) => json(url.includes("after") ? { unchanged: true } : { version: 3 });

beforeEach(() => {
  vi.useFakeTimers();
  requests = [];
  answer = steady;
  vi.stubGlobal("document", Object.assign(new EventTarget(), { hidden: false }));
  vi.stubGlobal("location", { origin: "https://play.example", pathname: "/" });
  vi.stubGlobal("WebSocket", undefined);
  vi.stubGlobal("addEventListener", () => {});
  vi.stubGlobal("removeEventListener", () => {});
  vi.stubGlobal("fetch", async (url, init) => {
    requests.push({ url, at: Date.now() });
    return answer(url, init);
  });
});

afterEach(() => feed?.close());

test("two polls with the same `after` are a second apart", async () => {
  feed = new Feed("482913");
  await vi.advanceTimersByTimeAsync(3500);
  expect(requests.map(({ url }) => url).slice(0, 2)).toEqual(["/api/view/482913", "/api/view/482913?after=3"]);
  expect(gaps().slice(1)).toEqual([1000, 1000, 1000]);
});

test.each([
  { holdMs: 0, gap: 1000 },
  { holdMs: 2000, gap: 0 },
])("with a hold of $holdMs ms the poll after a change waits $gap ms", async ({ holdMs, gap }) => {
  answer = async (url) => {
    if (requests.length === 5) return json({ version: 4 });
    await new Promise((resolve) => setTimeout(resolve, holdMs));
    return steady(url);
  };
  feed = new Feed("482913");
  await vi.advanceTimersByTimeAsync(20_000);
  expect([requests[5].url, Math.round(gaps()[4] / 100) * 100]).toEqual(["/api/view/482913?after=4", gap]);
});

test("a hidden tab polls every five seconds, and at once when it is shown", async () => {
  document.hidden = true;
  feed = new Feed("482913");
  await vi.advanceTimersByTimeAsync(12_000);
  document.hidden = false;
  document.dispatchEvent(new Event("visibilitychange"));
  await vi.advanceTimersByTimeAsync(10);
  expect(gaps().map((gap) => Math.round(gap / 1000))).toEqual([5, 5, 2]);
});

test("a slow poll that arrives after a newer view does not take the screen back", async () => {
  feed = new Feed("482913");
  feed.accept({ version: 7 });
  await vi.advanceTimersByTimeAsync(10);
  expect(feed.view.value.version).toBe(7);
});

test("polling stops after half an hour without a change, until someone says they are still playing", async () => {
  feed = new Feed("482913");
  await vi.advanceTimersByTimeAsync(29 * 60_000);
  expect(feed.state.value).toBe("live");
  await vi.advanceTimersByTimeAsync(2 * 60_000);
  requests = [];
  await vi.advanceTimersByTimeAsync(60_000);
  expect([feed.state.value, requests]).toEqual(["idle", []]);
  feed.run();
  await vi.advanceTimersByTimeAsync(10);
  expect([feed.state.value, requests.length]).toEqual(["live", 1]);
});

test("polling backs off while it fails, and recovers", async () => {
  answer = () => Promise.reject(new TypeError("offline"));
  feed = new Feed("482913");
  await vi.advanceTimersByTimeAsync(60_000);
  expect(Math.min(...gaps().slice(5))).toBeGreaterThanOrEqual(2500);
  answer = steady;
  await vi.advanceTimersByTimeAsync(5000);
  expect(feed.view.value.version).toBe(3);
});

test("a move is sent again after any 429 or 5xx, whoever wrote it, but not after a refusal", async () => {
  const replies = [
    json({ message: "Too Many Requests" }, 429),
    new Response("<html>Bad gateway", { status: 502 }),
    json({ error: { code: "try_again" } }, 503),
    json({ error: { code: "bad_choice" } }, 422),
  ];
  answer = () => replies.shift();
  const verdict = requestWithRetries("rooms/482913/vote", { body: {} }).catch((error) => error.fault.code);
  await vi.advanceTimersByTimeAsync(60_000);
  expect([await verdict, requests.length]).toEqual(["bad_choice", 4]);
});

const hang = (_, { signal }) => new Promise((_, reject) => signal.addEventListener("abort", reject));

test.each([
  ["is answered 502", () => new Response("Bad gateway", { status: 502 })],
  ["hangs", hang],
])("a move that %s says so within a second, and has the banner within five, while polls work", async (_, fault) => {
  answer = (url, init) => (init.body ? fault(url, init) : steady(url));
  feed = new Feed("482913");
  const sent = requestWithRetries("rooms/482913/vote", { body: {} });
  await vi.advanceTimersByTimeAsync(1000);
  expect([slow.value, overdue.value]).toEqual([1, 0]);
  await vi.advanceTimersByTimeAsync(4000);
  expect(overdue.value).toBe(1);
  answer = steady;
  await vi.advanceTimersByTimeAsync(10_000);
  await sent;
  expect([slow.value, overdue.value]).toEqual([0, 0]);
});

test.each([0, 20])(
  "one who only waits has the banner within five seconds of the end of a hold of %i s",
  async (hold) => {
    const view = () => new Response('{"version":3}', { headers: { "Parlour-Hold": String(hold) } });
    answer = (url, init) => (url.includes("after") ? hang(url, init) : view());
    feed = new Feed("482913");
    await vi.advanceTimersByTimeAsync(hold * 1000 + 2000);
    expect(overdue.value).toBe(0);
    await vi.advanceTimersByTimeAsync(3000);
    expect(overdue.value).toBe(1);
    await vi.advanceTimersByTimeAsync(4000);
    expect(overdue.value, "the next poll is not held, and so clears it at once").toBe(0);
  },
);
