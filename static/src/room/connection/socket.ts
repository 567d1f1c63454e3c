import type { View } from "../../api/room.ts";
import { sitePath } from "../../api/root.ts";

const LONGEST_WAIT_MS = 300_000;

/** A WebSocket on which the server pushes a room's views. It may be refused, be cut or go silent at any time. */
export class Socket {
  /** When it opened or last brought a view. It is 0 while it is not open. */
  heardAt = 0;
  private current: WebSocket | undefined;
  private failures = 0;
  private closedUntil = 0;
  private readonly code: string;
  private readonly onNews: (view?: View) => void;

  /** `onNews` is called with each view, and without one when the socket opens or closes. */
  constructor(code: string, onNews: (view?: View) => void) {
    this.code = code;
    this.onNews = onNews;
  }

  /** Unless it is open or opening, or has failed too lately. */
  open(): void {
    if (this.current || performance.now() < this.closedUntil) return;
    this.closedUntil = Infinity;
    try {
      this.current = new WebSocket(`${location.origin.replace("http", "ws")}${sitePath()}live?code=${this.code}`);
    } catch {
      // The content security policy of Safari before 16, or Chromium before 71, does not take it for the site's own.
      return;
    }
    this.current.onopen = this.current.onmessage = ({ data }: Event & { data?: string }) => {
      this.heardAt = performance.now();
      if (data) this.failures = 0;
      this.onNews(data && JSON.parse(data));
    };
    this.current.onclose = () => {
      const wasOpen = this.heardAt;
      this.close();
      if (wasOpen) this.onNews();
    };
  }

  close(): void {
    if (!this.current) return;
    this.current.onclose = null;
    this.current.close();
    this.current = undefined;
    this.heardAt = 0;
    // Spread, since all of a room's sockets reach their two hours together.
    this.closedUntil = performance.now() + Math.min(LONGEST_WAIT_MS, 1000 * 3 ** this.failures++) * Math.random();
  }
}
