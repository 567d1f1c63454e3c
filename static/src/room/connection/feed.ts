import { signal } from "@preact/signals";
import { alarm, OVERDUE_MS, overdue } from "../../api/delays.ts";
import { type ApiError, backoffMs, failedWith, pause, request, TIMEOUT_MS } from "../../api/request.ts";
import { serverHoldMs } from "../../api/server.ts";
import type { View } from "../../api/types.ts";
import { Socket } from "./socket.ts";

const POLL_EVERY_MS = 1000;
const HIDDEN_POLL_EVERY_MS = 5000;
/** A socket that has been quiet for this long may be losing views. */
const QUIET_MS = 10_000;
/** After this long no cache holds a view from before a socket opened. */
const CACHED_MS = 1500;
/** Pushed views gather for this long and only the newest is drawn, or a slow screen would fall ever further behind. */
const GATHER_MS = 20;
const IDLE_AFTER_MS = 30 * 60_000;

/** Keeps a room's view current: by polling, and with a socket by polling much less. */
export class Feed {
  readonly code: string;
  readonly view = signal<View | undefined>(undefined);
  readonly state = signal<"live" | "idle" | "limited" | "gone">("live");
  private readonly life = new AbortController();
  private step = new AbortController();
  private readonly connection = alarm(overdue);
  private failures = 0;
  private changedAt = 0;
  /** Polls that came back unchanged at once. A single one may be a held poll's answer, from the cache. */
  private unheldInARow = 0;
  private readonly socket: Socket | undefined;
  /** Until when an open socket makes a poll needless. */
  private restUntil = 0;
  private rest = new AbortController();
  private undrawn: View | undefined;

  /** One that `onlyPolls` is served by the cache alone, and takes none of the room's sockets. */
  constructor(code: string, onlyPolls = false) {
    this.code = code;
    this.socket = onlyPolls ? undefined : new Socket(code, (view) => this.hear(view));
    // A phone that was locked or offline may be waiting on a connection that is long dead.
    const interrupt = (): void => {
      this.connection.clear();
      this.step.abort();
      this.restFor(0);
    };
    document.addEventListener("visibilitychange", interrupt);
    addEventListener("online", interrupt);
    this.signal.addEventListener("abort", () => {
      document.removeEventListener("visibilitychange", interrupt);
      removeEventListener("online", interrupt);
    });
    queueMicrotask(() => this.run());
  }

  /** Aborted once the screen has left the room. */
  get signal(): AbortSignal {
    return this.life.signal;
  }

  close(): void {
    this.life.abort();
    this.step.abort();
    this.restFor(0);
    this.socket?.close();
  }

  /** Replies can overtake each other, and the screen never goes back. */
  accept(view: View): void {
    if (view.version <= (this.view.peek()?.version ?? -1)) return;
    this.changedAt = Date.now();
    this.view.value = view;
  }

  /** Stops at an error that asking again will not mend. */
  giveUpOn(error: unknown): void {
    if (failedWith(error, "room_not_found")) this.state.value = "gone";
    if (failedWith(error, "slow_down")) this.state.value = "limited";
  }

  /** Polls until the room is gone, or has not changed for half an hour. */
  async run(): Promise<void> {
    this.state.value = "live";
    this.changedAt = Date.now();
    let last = { path: "", began: 0 };
    while (!this.signal.aborted && this.state.peek() === "live") {
      this.socket?.open();
      if (this.socket?.heardAt && performance.now() < this.restUntil) {
        this.rest = new AbortController();
        await pause(this.restUntil - performance.now(), this.rest.signal);
        continue;
      }
      this.restUntil = performance.now() + QUIET_MS;
      // A poll straight after a change is worth its price only if the server will hold it.
      const paced = this.path() === last.path || this.unheldInARow > 1;
      if (paced) await pause(last.began + POLL_EVERY_MS - performance.now(), this.signal);
      if (this.signal.aborted) break;
      last = { path: this.path(), began: performance.now() };
      const step = this.step.signal.aborted ? new AbortController() : this.step;
      this.step = step;
      this.failures = (await this.poll(last.path, step.signal)) ? 0 : this.failures + 1;
      if (this.failures) this.restUntil = 0;
      await pause(document.hidden ? HIDDEN_POLL_EVERY_MS : this.failures && backoffMs(this.failures), step.signal);
    }
    this.connection.clear();
    this.socket?.close();
  }

  private hear(view?: View): void {
    const known = (this.undrawn ?? this.view.peek())?.version;
    const isNext = view && view.version <= (known ?? Infinity) + 1;
    this.restFor(isNext ? QUIET_MS : CACHED_MS);
    if (!view || view.version <= (known ?? -1)) return;
    if (!this.undrawn) setTimeout(() => this.acceptUndrawn(), GATHER_MS);
    this.undrawn = view;
  }

  private acceptUndrawn(): void {
    if (this.undrawn) this.accept(this.undrawn);
    this.undrawn = undefined;
  }

  private restFor(ms: number): void {
    this.restUntil = performance.now() + ms;
    this.rest.abort();
  }

  /**
   * Without `after` the answer comes at once. That way a hidden tab ties up none of the browser's six connections,
   * after a failure the page soon knows that the connection is back, and beside a socket no function is kept waiting.
   */
  private path(): string {
    const version = document.hidden || this.failures || this.socket?.heardAt ? undefined : this.view.peek()?.version;
    return `view/${this.code}${version === undefined ? "" : `?after=${version}`}`;
  }

  private async poll(path: string, signal: AbortSignal): Promise<boolean> {
    try {
      const [began, holdMs] = [performance.now(), path.includes("?") ? serverHoldMs() : 0];
      this.connection.set(holdMs + OVERDUE_MS);
      const reply = await request<View | { unchanged: true }>(path, { signal, timeoutMs: holdMs + TIMEOUT_MS });
      this.connection.clear();
      if (performance.now() - began > POLL_EVERY_MS / 2) this.unheldInARow = 0;
      else if ("unchanged" in reply) this.unheldInARow++;
      if (!("unchanged" in reply)) this.acceptPolled(reply, began);
      if (Date.now() - this.changedAt > IDLE_AFTER_MS) this.state.value = "idle";
      return true;
    } catch (error) {
      // Anybody can use up the throttle on polls, and a screen with a socket need not mind.
      if (this.socket?.heardAt && this.view.peek() && (error as ApiError).status === 429) {
        this.connection.clear();
        return true;
      }
      // Once in a room a screen is not limited: such an answer was a stranger's, passed on by the cache.
      if (!failedWith(error, "slow_down") || !this.view.peek()) this.giveUpOn(error);
      return false;
    }
  }

  /** A socket that should have brought this view is replaced. */
  private acceptPolled(view: View, asked: number): void {
    const heardAt = this.socket?.heardAt || asked;
    if (asked - heardAt > 2 * CACHED_MS && view.version > (this.view.peek()?.version ?? Infinity)) this.socket?.close();
    this.accept(view);
  }
}
