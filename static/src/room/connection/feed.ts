import { signal } from "@preact/signals";
import { type ApiError, failedWith } from "../../api/request.ts";
import type { View } from "../../api/room.ts";
import { Poller } from "./poller.ts";
import { Pushes } from "./pushes.ts";

const IDLE_AFTER_MS = 30 * 60_000;

/** Keeps a room's view current: by polling, and with a socket by polling much less. */
export class Feed {
  readonly code: string;
  readonly view = signal<View | undefined>(undefined);
  readonly state = signal<"live" | "idle" | "limited" | "gone">("live");
  private readonly life = new AbortController();
  private readonly poller: Poller;
  private readonly pushes: Pushes | undefined;
  private changedAt = 0;

  /** One that `onlyPolls` is served by the cache alone, and takes none of the room's sockets. */
  constructor(code: string, onlyPolls = false) {
    const version = (): number | undefined => this.view.peek()?.version;
    this.code = code;
    this.pushes = onlyPolls ? undefined : new Pushes(code, version, (view) => this.accept(view));
    // Beside a socket, no function is kept waiting by a held poll.
    this.poller = new Poller(code, this.signal, () => (this.pushes?.areComing ? undefined : version()));
    document.addEventListener("visibilitychange", this.wake);
    addEventListener("online", this.wake);
    queueMicrotask(() => this.run());
  }

  /** Aborted once the screen has left the room. */
  get signal(): AbortSignal {
    return this.life.signal;
  }

  close(): void {
    document.removeEventListener("visibilitychange", this.wake);
    removeEventListener("online", this.wake);
    this.life.abort();
    this.stop();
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

  /** Follows the room until it is gone, or has not changed for half an hour. */
  async run(): Promise<void> {
    this.state.value = "live";
    this.changedAt = Date.now();
    while (!this.signal.aborted && this.state.peek() === "live") {
      await this.pushes?.untilPollIsDue(this.signal);
      const failed = !(await this.poll());
      if (failed) this.pushes?.doubt();
      await this.poller.rest(failed);
    }
    this.stop();
  }

  /** Whether the screen can count on being up to date afterwards. */
  private async poll(): Promise<boolean> {
    try {
      const view = await this.poller.poll();
      if (view) {
        this.pushes?.checkAgainst(view, this.poller.askedAt);
        this.accept(view);
      }
      if (Date.now() - this.changedAt > IDLE_AFTER_MS) this.state.value = "idle";
      return true;
    } catch (error) {
      const isInRoom = this.view.peek() !== undefined;
      // Anybody can use up the throttle on polls, and a screen with a socket need not mind.
      if (isInRoom && this.pushes?.areComing && (error as ApiError).status === 429) return true;
      // Once in a room a screen is not limited: such an answer was a stranger's, passed on by the cache.
      if (!isInRoom || !failedWith(error, "slow_down")) this.giveUpOn(error);
      return false;
    }
  }

  /** A phone that was locked or offline may be waiting on a connection that is long dead. */
  private readonly wake = (): void => {
    this.poller.interrupt();
    this.pushes?.doubt();
  };

  private stop(): void {
    this.poller.interrupt();
    this.pushes?.close();
  }
}
