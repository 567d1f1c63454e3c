/** Runs in a page, and says what somebody who looks at it would see once it has drawn what it knows. */
export async function readScreen() {
  // Pushed views gather for 20 ms, and effects run after the next frame.
  await new Promise((drawn) => setTimeout(() => requestAnimationFrame(() => setTimeout(drawn)), 22));
  const all = (selector, within = document) => [...within.querySelectorAll(selector)];
  const textOf = (element) => element?.textContent.replace(/[\u2068\u2069]/g, "").trim();
  const text = (selector) => textOf(document.querySelector(selector));
  const says = (words) => all(":is(#app, dialog) *").some((element) => words.test(textOf(element)));
  const dialogs = all("dialog[open]");
  const letterOf = (element) => textOf(element.closest(".tile").querySelector(".letter"));
  const spoken = (node) => (node.ariaHidden ? [] : (node.data ?? [...node.childNodes].flatMap(spoken)));
  const labelOf = (button) => button.ariaLabel ?? spoken(button).join(" ").replace(/\s+/g, " ").trim();
  const isEnabled = (button) => !button.matches(":disabled, [aria-disabled=true]");

  /** What is being picked or typed. */
  function entry() {
    // The pictures of a reveal can be tapped too, but choose nothing.
    const tiles = all("main .tiles button.face").filter(() => !document.querySelector(".totals"));
    if (tiles.length === 4) {
      const places = all("main .tiles .place").sort((a, b) => textOf(a) - textOf(b));
      return { kind: "ranking", value: places.map(letterOf).join(""), options: tiles.map(letterOf) };
    }
    if (tiles.length === 5) {
      const picked = tiles.filter((tile) => tile.ariaPressed === "true");
      return { kind: "discard", value: picked.map(letterOf).join(""), options: tiles.map(letterOf) };
    }
    // A player who is renamed keeps their first name.
    const names = (selector) => all(`main .names ${selector} bdi`).map((name) => textOf(name).split(" ")[0]);
    if (names("button").length > 0)
      return { kind: "player", value: names("[aria-pressed=true]").join(""), options: names("button") };
    const field = document.querySelector("main input");
    return field ? { kind: "text", value: field.value, isFixed: !field.matches(":read-write") } : undefined;
  }

  return {
    heading: text("h1"),
    owner: text(".bar bdi"),
    dialogs: dialogs.map((dialog) => textOf(dialog.querySelector("h2"))),
    buttons: all("button", dialogs.at(-1)).map((button) => ({ label: labelOf(button), enabled: isEnabled(button) })),
    entry: entry(),
    companions: all(".companions bdi").map(textOf),
    roster: all(".roster bdi").map(textOf),
    isCovered: !!document.querySelector(".handing"),
    offersCard: all("button").some((button) => /^(My card|Hold to read)/.test(labelOf(button))),
    card: text(".reading") ?? "",
    showsClaim: !!document.querySelector(".claim, .claim-number"),
    error: text(".error"),
    saysSent: says(/^Sent\. /),
    saysUnsent: says(/Not sent yet/),
    saysLocked: says(/The room is locked$/),
    saysTrouble: says(/did not load|No connection|Sending…/),
    openRequests: window.openRequests,
  };
}
