import { alarm, OVERDUE_MS, overdue } from "../../api/delays.ts";
import { backoffMs, pause, request, TIMEOUT_MS } from "../../api/request.ts";
import type { View } from "../../api/room.ts";
import { serverHoldMs } from "../../api/server.ts";
import { Hold } from "./hold.ts";

const EVERY_MS = 1000;
const HIDDEN_EVERY_MS = 5000;

/** Asks for a room's view, and keeps the pace of asking. */
export class Poller {
  /** When the last poll was sent. */
  askedAt = 0;
  private lastPath = "";
  private failures = 0;
  private step = new AbortController();
  private readonly hold = new Hold();
  private readonly connection = alarm(overdue);

  /** `heldAfter` gives the version whose successor a poll should wait for, if it should wait at all. */
  constructor(
    private readonly code: string,
    private readonly life: AbortSignal,
    private readonly heldAfter: () => number | undefined,
  ) {}

  /** One poll, as soon as it is due. It gives nothing if the room is unchanged, and throws if it fails. */
  async poll(): Promise<View | undefined> {
    // A poll straight after a change is worth its price only if the server will hold it.
    if (this.path() === this.lastPath || !this.hold.works) {
      await pause(this.askedAt + EVERY_MS - performance.now(), this.life);
    }
    if (this.life.aborted) return undefined;
    if (this.step.signal.aborted) this.step = new AbortController();
    this.lastPath = this.path();
    this.askedAt = performance.now();
    const holdMs = this.lastPath.includes("?") ? serverHoldMs() : 0;
    this.connection.set(holdMs + OVERDUE_MS);
    const call = { signal: this.step.signal, timeoutMs: holdMs + TIMEOUT_MS };
    const reply = await request<View | { unchanged: true }>(this.lastPath, call);
    this.hold.note(performance.now() - this.askedAt, "unchanged" in reply);
    return "unchanged" in reply ? undefined : reply;
  }

  /** The wait after a poll. It grows with each failure in a row, and meanwhile the page says it has no connection. */
  rest(failed: boolean): Promise<void> {
    this.failures = failed ? this.failures + 1 : 0;
    if (!failed) this.connection.clear();
    return pause(document.hidden ? HIDDEN_EVERY_MS : this.failures && backoffMs(this.failures), this.step.signal);
  }

  /** Drops the poll or the wait that is under way. */
  interrupt(): void {
    this.connection.clear();
    this.step.abort();
  }

  /**
   * Without `after` the answer comes at once. That way a hidden tab ties up none of the browser's six connections,
   * and after a failure the page soon knows that the connection is back.
   */
  private path(): string {
    const version = document.hidden || this.failures ? undefined : this.heldAfter();
    return `view/${this.code}${version === undefined ? "" : `?after=${version}`}`;
  }
}
