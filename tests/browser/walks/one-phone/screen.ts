// What a walk runs inside the one-phone app's page.

/** Seeds the app's chance, and holds its short waits until `letTimePass`, so that no step depends on the machine. */
export function tame(dice, seed) {
  crypto.getRandomValues = (numbers) => {
    sessionStorage.draws = Number(sessionStorage.draws ?? 0) + 1;
    const { number } = dice(seed * 1000 + Number(sessionStorage.draws));
    numbers.set(numbers.map(number));
    return numbers;
  };
  const [set, clear, now] = [setTimeout, clearTimeout, performance.now.bind(performance)];
  const held = new Map();
  let passed = 0;
  window.setTimeout = (work, ms) => {
    if (!(ms > 100 && ms <= 1000)) return set(work, ms);
    const timer = set(() => {});
    held.set(timer, work);
    return timer;
  };
  window.clearTimeout = (timer) => held.delete(timer) || clear(timer);
  performance.now = () => now() + passed;
  window.letTimePass = async () => {
    // Effects run after a frame, and one may draw a screen that has effects of its own.
    for (let before = ""; before !== document.body.textContent; ) {
      before = document.body.textContent;
      await new Promise((done) => requestAnimationFrame(() => set(done)));
    }
    passed += 1000;
    for (const [timer, work] of [...held]) if (held.delete(timer)) work();
  };
}

/** What a person sees once the screen has come to rest. */
export async function readScreen() {
  await window.letTimePass();
  const dialog = [...document.querySelectorAll("dialog[open]")].at(-1);
  const front = dialog ?? document.body;
  const plain = (text) => text?.replace(/[\u2068\u2069]/g, "").trim();
  const all = (selector, within = front) => [...within.querySelectorAll(selector)];
  const texts = (selector, within) => all(selector, within).map((it) => plain(it.textContent));
  const scores = (selector) =>
    all(selector).map((row) => [texts("bdi", row)[0], Number(texts(":scope > b", row)[0]?.replace("−", "-") ?? 0)]);
  const label = (it) => plain(it.ariaLabel ?? it.textContent);
  window.pressable = all("button:enabled, summary, .option-group label").filter((it) => it.checkVisibility());
  const marks = document.querySelector("[role=status] > .looked")?.textContent ?? "";
  return {
    text: front.textContent,
    dialog: dialog && texts("h2")[0],
    heading: texts("h1")[0],
    game: Number(/\d+/.exec(document.querySelector("header.bar p")?.textContent)?.[0]) || undefined,
    buttons: window.pressable.map(label),
    main: all("footer .primary:enabled").map(label)[0],
    error: texts("[role=alert] .error")[0],
    holder: texts(".holder", document).at(-1),
    hasCard: all(".playing-card", document).length > 0,
    word: texts(".reading strong", document)[0],
    options: texts(".names button[aria-pressed]"),
    out: texts(".gone bdi, .fallen bdi"),
    looks: [...marks.matchAll(/\u2068(.*?)(?: ×(\d+))?\u2069/g)].map(([, name, times]) => [name, Number(times ?? 1)]),
    ending: scores(".unmasked li"),
    leaderboard: front.querySelector(".members") && scores(".members li"),
    seating: front.querySelector("ol.seating") && texts("ol.seating button bdi"),
  };
}

/** Scrolls to one of the last screen's `buttons`, and gives its middle unless something lies over that. */
export function reach(place) {
  const target = window.pressable[place];
  target.scrollIntoView({ block: "center", behavior: "instant" });
  const { left, top, width, height } = target.getBoundingClientRect();
  const middle = [left + width / 2, top + height / 2];
  return target.contains(document.elementFromPoint(...middle)) && middle;
}

/** A headless browser's page is never hidden, so this tells it what a phone would. */
export function putAway() {
  for (const state of ["hidden", "visible"]) {
    Object.defineProperty(document, "visibilityState", { value: state, configurable: true });
    Object.defineProperty(document, "hidden", { value: state === "hidden", configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  }
}
