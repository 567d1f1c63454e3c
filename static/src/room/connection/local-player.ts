import { batch, computed, effect, signal } from "@preact/signals";
import { failedWith, pause, requestWithRetries } from "../../api/request.ts";
import type { Me, Move, Outcome, View } from "../../api/room.ts";
import { type Draft, draft } from "../../browser/drafts.ts";
import type { Feed } from "./feed.ts";
import { withSequence } from "./sequence.ts";

/** Tells from a view that a move has been made, where repeating it after a lost reply would be refused. */
type Proof = (view: View) => boolean;

type Request = [action: string, body: { sequence: number }];

/** No view shows whether these arrived, so a page that is loaded again before their answer sends them again. */
const mustArrive = ([action, body]: Request): boolean => action === "vote" || "looked" in body;

/** A cached view and the pace of the polls can each be a second behind. */
const VIEW_LAG_MS = 2500;
/** All phones hear of a deal at once, and a new AWS account runs only ten functions at a time. */
const STAGGER_MS = 60;

/** A seat, and the moves made from it. */
export class LocalPlayer {
  readonly feed: Feed;
  readonly token: string;
  readonly me;
  /** It shares the phone with the tab's own seat. */
  readonly isCompanion: boolean;
  private readonly unanswered = signal(0);
  readonly busy = computed(() => this.unanswered.value > 0);
  /** Why the last move was refused. */
  readonly refusal = signal<unknown>(undefined);
  /** Moves are sent one after the other, so that the last press is the one that counts. */
  private queue: Promise<unknown> = Promise.resolve();
  /** Aborted by the next vote. An old one that went first could be the last that the round was waiting for. */
  private lastVote = new AbortController();
  private readonly outbox: Draft<Request[]>;

  constructor(feed: Feed, token: string, me: Me, isCompanion = false) {
    this.feed = feed;
    this.token = token;
    this.isCompanion = isCompanion;
    this.me = signal(me);
    this.outbox = draft(`outbox ${me.seat}`, token);
    for (const request of this.outbox.value ?? []) this.enqueue(request).catch(() => {});
  }

  get seat(): number {
    return this.me.value.seat;
  }

  get hosts(): boolean {
    return this.feed.view.value?.host === this.seat;
  }

  /** A view from a cache may be older than the seat, so where it is not, the API has the last word. */
  isIn(view: View): boolean {
    return view.players.some(({ seat, claimed }) => seat === this.seat && claimed === this.me.value.claimed);
  }

  voteIn(turn: number): unknown {
    return this.me.value.turn === turn ? this.me.value.vote : null;
  }

  /** Whether cards have been dealt since this seat last heard of its secrets. */
  get missedDeal(): boolean {
    return this.me.value.turn < (this.feed.view.value?.dealt_in ?? 0);
  }

  get card(): unknown {
    return this.missedDeal ? null : this.me.value.card;
  }

  /** For what changes without a move from this tab, such as a new card. */
  async refresh(): Promise<void> {
    await pause(STAGGER_MS * (this.feed.view.peek()?.players.findIndex(({ seat }) => seat === this.seat) ?? 0));
    const call = { token: this.token, signal: this.feed.signal };
    this.accept(await requestWithRetries<Me>(`rooms/${this.feed.code}/me`, call).catch(() => this.me.peek()));
  }

  /** Whether it was accepted. A refusal is kept to be shown, unless it is only that the turn has passed. */
  async act(...move: [...Move, proof?: Proof]): Promise<boolean> {
    this.refusal.value = undefined;
    try {
      await this.submit(...move);
      return true;
    } catch (error) {
      if (!failedWith(error, "stale_turn")) this.refusal.value = error;
      return false;
    }
  }

  /** For a form, which shows the refusal itself: this throws it. */
  submit(...move: [...Move, proof?: Proof]): Promise<void> {
    const [action, body, proof] = move;
    const request: Request = [action, withSequence(body)];
    if (mustArrive(request)) this.outbox.value = [...(this.outbox.value ?? []), request];
    return this.enqueue(request, proof);
  }

  private enqueue(request: Request, proof?: Proof): Promise<void> {
    const life = new AbortController();
    if (request[0] === "vote") {
      this.lastVote.abort();
      this.lastVote = life;
    }
    const settle = (): void => {
      this.unanswered.value--;
      if (!mustArrive(request) || this.feed.signal.aborted) return;
      this.outbox.value = this.outbox.value?.filter(([, { sequence }]) => sequence !== request[1].sequence);
    };
    this.unanswered.value++;
    const sent = this.queue.then(() => this.send(request, life, proof)).finally(settle);
    this.queue = sent.catch(() => {});
    return sent;
  }

  private async send([action, body]: Request, life: AbortController, proof?: Proof): Promise<void> {
    const { feed, token } = this;
    const isProved = (): boolean => !!feed.view.value && !!proof?.(feed.view.value);
    const abort = (): void => life.abort();
    const stopWatching = effect(() => (isProved() ? abort() : undefined));
    feed.signal.addEventListener("abort", abort);
    if (feed.signal.aborted) abort();
    try {
      const { view, me } = await requestWithRetries<Outcome>(`rooms/${feed.code}/${action}`, {
        body,
        token,
        signal: life.signal,
      });
      batch(() => {
        this.accept(me);
        feed.accept(view);
      });
    } catch (error) {
      const isReplaced = action === "vote" && life !== this.lastVote;
      if (proof) await pause(VIEW_LAG_MS, life.signal);
      if (!isReplaced && !isProved()) throw error;
    } finally {
      stopWatching();
      feed.signal.removeEventListener("abort", abort);
    }
  }

  /** Replies can overtake each other. */
  private accept(me: Me): void {
    if (me.version >= this.me.peek().version) this.me.value = me;
  }
}
