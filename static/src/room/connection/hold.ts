/** An answer that takes longer than this was kept waiting. */
const HELD_AFTER_MS = 500;

/** Learns whether the server holds a poll until the room changes, from how long its answers take. */
export class Hold {
  /** Polls that came back unchanged at once. A single one may be a held poll's answer, from the cache. */
  private unheldInARow = 0;

  get works(): boolean {
    return this.unheldInARow <= 1;
  }

  note(tookMs: number, unchanged: boolean): void {
    if (tookMs > HELD_AFTER_MS) this.unheldInARow = 0;
    else if (unchanged) this.unheldInARow++;
  }
}
