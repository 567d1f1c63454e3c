/** A page waits five seconds at most before it tries again, so after this long it has given up. */
const RETRY_WITHIN_MS = 6000;
const COPIES_KEPT = 8;

/** What lies between one phone and the server. It does as it is told, and remembers what went through. */
export class Network {
  /** Or `offline`, `holding requests` or `holding replies`. Only moves are held. */
  state = "clear";
  /** What the next move meets: `loses its request`, `loses its reply` or `stalls`. */
  mishap;
  /** The newest view that the page has been given. */
  heard;
  /** Every attempt at a move, in order. */
  moves = [];
  /** Those of them that may still turn up at the server. */
  copies = [];
  /** The token with which this phone has spoken for each seat. */
  tokens = new Map();
  held = [];
  private failedAt = new Map();
  private sockets = new Set();
  private upstream;
  private context;

  constructor(upstream) {
    this.upstream = upstream;
  }

  async attach(context) {
    this.context = context;
    // By the time of the answer the page may have been reloaded, or the server stopped.
    await context.route("**/api/**", (route) => this.carry(route).catch(() => route.abort().catch(() => {})));
    await context.routeWebSocket(/live/, (socket) => this.connect(socket));
  }

  /** Whether the page is about to repeat a request that has failed. */
  get awaitsRetry() {
    return this.state !== "offline" && [...this.failedAt.values()].some((at) => Date.now() - at < RETRY_WITHIN_MS);
  }

  async become(state) {
    this.state = state;
    await this.context.setOffline(state === "offline");
    if (state === "offline") await this.cutSockets();
    for (const release of this.held.splice(0)) release();
  }

  async cutSockets() {
    await Promise.all([...this.sockets].flat().map((end) => end.close()));
    this.sockets.clear();
  }

  /** For a page that has gone. Its unanswered moves live on as copies. */
  forgetPage() {
    this.held = [];
    this.heard = undefined;
    this.failedAt.clear();
    this.sockets.clear();
  }

  /** Whether the server has already accepted this move, or a later one that replaces it. */
  isOutdated(copy) {
    return this.moves.slice(this.moves.indexOf(copy)).some((move) => move.accepted && move.subject === copy.subject);
  }

  async deliver({ path, token, body }) {
    const headers = token ? { Authorization: `Bearer ${token}` } : {};
    const response = await fetch(this.upstream + path, { method: body ? "POST" : "GET", body, headers });
    const json = await response.json();
    const seat = json.me?.seat ?? json.seat;
    if (seat !== undefined) this.tokens.set(seat, token);
    const passed = [...response.headers].filter(([name]) => /^(date|parlour|retry)/.test(name));
    return { status: response.status, headers: Object.fromEntries(passed), json };
  }

  private async carry(route) {
    const call = callOf(route.request());
    const line = `${call.token} ${call.path}`;
    const fail = () => {
      if (call.token) this.failedAt.set(line, Date.now());
      return route.abort();
    };
    this.failedAt.delete(line);
    if (call.body) this.moves.push(call);
    if (this.state === "offline") return fail();

    const mishap = call.body && this.mishap;
    if (mishap) this.mishap = undefined;
    if (mishap === "loses its request") return fail();
    if (call.body) this.copies = [...this.copies, call].slice(-COPIES_KEPT);
    // To the page a stall ends like a loss, only eight seconds later. What differs is the copy.
    if (mishap === "stalls") return fail();

    if (call.body) await this.holdIf("holding requests");
    const reply = await this.deliver(call);
    call.accepted = reply.status === 200;
    if (call.body) await this.holdIf("holding replies");
    if (mishap === "loses its reply" || this.state === "offline") return fail();
    await route.fulfill(reply);
    if (!route.request().failure()) this.hear(reply.json.view ?? reply.json);
  }

  private async holdIf(state) {
    if (this.state === state) await new Promise((release) => this.held.push(release));
  }

  private connect(socket) {
    if (this.state === "offline") return socket.close();
    const server = socket.connectToServer();
    const ends = [socket, server];
    this.sockets.add(ends);
    server.onMessage((message) => {
      if (!this.sockets.has(ends)) return;
      socket.send(message);
      this.hear(JSON.parse(message));
    });
  }

  private hear(view) {
    if (view.players && view.version > (this.heard?.version ?? -1)) this.heard = view;
  }
}

function callOf(request) {
  const { pathname, search } = new URL(request.url());
  const token = request.headers().authorization?.replace("Bearer ", "");
  const body = request.postData() ?? undefined;
  const subject = `${token} ${pathname} ${Object.keys(JSON.parse(body ?? "{}"))}`;
  return { path: pathname + search, token, body, subject, words: `${pathname.split("/").pop()} ${body}` };
}
