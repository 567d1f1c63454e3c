import { pause } from "../../api/request.ts";
import type { View } from "../../api/room.ts";
import { Socket } from "./socket.ts";

/** A socket that has been quiet for this long may be losing views. */
const QUIET_MS = 10_000;
/** After this long no cache holds a view from before a socket opened. */
const CACHED_MS = 1500;
/** Pushed views gather for this long and only the newest is drawn, or a slow screen would fall ever further behind. */
const GATHER_MS = 20;

/** The views that a socket brings, and for how long they make a poll needless. */
export class Pushes {
  private readonly socket: Socket;
  private trustedUntil = 0;
  private waiting = new AbortController();
  private undrawn: View | undefined;

  constructor(
    code: string,
    private readonly shownVersion: () => number | undefined,
    private readonly onView: (view: View) => void,
  ) {
    this.socket = new Socket(code, (view) => this.hear(view));
  }

  get areComing(): boolean {
    return this.socket.heardAt > 0;
  }

  /** Keeps a socket open, and ends once a poll is needed. Without a socket that is at once. */
  async untilPollIsDue(life: AbortSignal): Promise<void> {
    while (!life.aborted) {
      this.socket.open();
      if (!this.areComing || performance.now() >= this.trustedUntil) break;
      this.waiting = new AbortController();
      await pause(this.trustedUntil - performance.now(), this.waiting.signal);
    }
    this.trustFor(QUIET_MS);
  }

  /** Makes a poll due now. */
  doubt(): void {
    this.trustFor(0);
  }

  /** A socket that should have brought this polled view is replaced. */
  checkAgainst(polled: View, askedAt: number): void {
    const wasQuiet = this.areComing && askedAt - this.socket.heardAt > 2 * CACHED_MS;
    if (wasQuiet && polled.version > (this.shownVersion() ?? Infinity)) this.socket.close();
  }

  close(): void {
    this.doubt();
    this.socket.close();
  }

  private hear(view?: View): void {
    const known = this.undrawn?.version ?? this.shownVersion();
    const isNext = view && view.version <= (known ?? Infinity) + 1;
    this.trustFor(isNext ? QUIET_MS : CACHED_MS);
    if (!view || view.version <= (known ?? -1)) return;
    if (!this.undrawn) setTimeout(() => this.drawNewest(), GATHER_MS);
    this.undrawn = view;
  }

  private drawNewest(): void {
    if (this.undrawn) this.onView(this.undrawn);
    this.undrawn = undefined;
  }

  private trustFor(ms: number): void {
    this.trustedUntil = performance.now() + ms;
    this.waiting.abort();
  }
}
