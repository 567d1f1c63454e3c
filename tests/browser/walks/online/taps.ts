// What the people at a phone might do next, going by its screen. A step has a `kind`, a `weight`, and `words` for the
// log. One with a `button` is a tap, and says in `after` what it leads them to expect. Any other has its own `run`.
import { NAMES, seatNamed } from "./names.ts";

const MOVES = /^(Throw out|I’ve read it|Done: I’ve given|Send the clue|Guess$|Send .* out)/;
const VOTES = /^(OK$|Vote for)/;
const LEADS = /^(Start the game|Next round|See |Call the vote|Go on$|Next game|Play again)/;

export const tapsOn = (table, phone) => [
  ...waysOn(table, phone).map((step) => ({ ...step, leadsOn: true })),
  ...detours(table, phone),
];

/** Those that bring the game nearer to its end. */
export function waysOn(table, phone) {
  const { screen, expected } = phone;
  const { entry } = screen;
  const seat = seatNamed(screen.owner);
  const tap = offer(phone);
  const depth = screen.dialogs.length;
  if (depth > 0) return tap("close", /^Close$/, 3, () => expectDialogs(phone, depth - 1));

  const confirm = (label) => {
    expected.confirm(seatNamed(label), table, phone.drawnFrom);
    const isMet = (now) => !now.isCovered && seatNamed(now.owner) === seatNamed(label) && now.dialogs.length === 0;
    expected.effect = { words: "their own screen should be open", isMet };
  };
  const isOwed = phone.drawnFrom.awaited.includes(seat);
  const isComplete = entry?.kind === "ranking" ? entry.value.length === 4 : entry?.value !== "";
  const mustRead = phone.drawnFrom.phase === "deal" && !isEnabled(screen, MOVES);
  const hasVoted = phone.drawnFrom.phase === "vote" && !isOwed;
  return [
    ...tap("confirm", /^Yes, I’m/, 20, confirm),
    ...(isComplete ? [] : entering(table, phone, entry.kind === "ranking" ? 25 : 12)),
    ...(isOwed && mustRead ? reading(table, phone, 10) : []),
    ...(isComplete && !mustRead ? tap("move", MOVES, 5) : []),
    ...(isComplete ? tap("vote", VOTES, 15, () => wishVote(phone, entry.value)) : []),
    ...(phone.drawnFrom.awaited.length === 0 ? tap("lead", LEADS, 3).map((step) => ({ ...step, endsTurn: true })) : []),
    ...(isOwed ? [] : tap("hand back", /^Hide my screen/, hasVoted ? 1 : 2, () => handBack(phone))),
  ];
}

function detours(table, phone) {
  const { screen, expected, network } = phone;
  const view = phone.drawnFrom;
  const tap = offer(phone);
  const depth = screen.dialogs.length;
  const inLobby = view.phase === "lobby";
  const wish = (subject, words, isMet) => expected.wishes.set(subject, { words, isMet });
  const lock = (label) => {
    const locked = label.startsWith("Lock");
    wish("lock", `locked should be ${locked}`, (now) => now.view.locked === locked);
  };
  const claim = (label) => {
    const isOpen = (now) => now.view.claims.some(({ seat }) => seat === seatNamed(label));
    wish("claim", "the claim should be open", (now, { error }) => isOpen(now) || /is locked/.test(error));
  };
  const endClaim = () => {
    const [{ number }] = view.claims;
    wish("claim", "the claim should be over", (now) => now.view.claims.every((open) => open.number !== number));
  };
  const isFilled = screen.entry?.kind === "ranking" ? screen.entry.value.length === 4 : screen.entry?.value;
  const hasMore = (name) => view.phase === "clues" || table.voteOf(seatNamed(name));
  const others = inLobby || view.awaited.length > 0 ? screen.companions : [];
  return [
    ...tap("menu", /^Menu$/, inLobby ? 8 : 0.3, () => expectDialogs(phone, 1)),
    ...tap("lock", /^(Lock|Unlock) the room/, inLobby ? 10 : 2, lock),
    ...tap("ask to rename", /Change .*name/, inLobby ? 6 : 1),
    ...NAMES.flatMap((name) => tap("ask to rename", new RegExp(`^Rename .?${name}`), inLobby ? 1.5 : 0.2)),
    ...(/^(Change .*name|Rename)/.test(screen.dialogs.at(-1)) && isEnabled(screen, /^Save$/) ? [renaming(phone)] : []),
    ...tap("my card", /^My card/, screen.entry ? 1.5 : 4, () => expectDialogs(phone, 1)),
    ...reading(table, phone, depth > 0 ? 6 : 0.5),
    ...tap("hand back", /^Hide my screen/, screen.entry?.value ? 1 : 0.3, () => handBack(phone)),
    ...tap("swap", /^Other question/, 0.3),
    ...tap("skip", /^Skip (?!this)/, 0.5),
    ...(depth === 0 && isFilled ? entering(table, phone, screen.saysSent ? 12 : 3) : []),
    ...(depth === 0 ? others : []).flatMap((name) =>
      tap("take the phone", new RegExp(`^${name}$`), hasMore(name) ? 6 : 0.5),
    ),
    ...NAMES.flatMap((name) => tap("claim", new RegExp(`^I am .?${name}`), network.moves.length > 0 ? 1 : 4, claim)),
    ...tap("end a claim", /^(Never mind|Refuse|No, I am still here)/, 4, endClaim),
  ];
}

/** Makes a step of a button, if it is there. While the network is clear, one that is disabled is waited for. */
const offer =
  ({ screen, isInTouch }) =>
  (kind, button, weight, then) => {
    const found = screen.buttons.find(({ label, enabled }) => button.test(label) && (enabled || isInTouch));
    return found ? [{ kind, weight, button, words: `"${found.label}"`, after: () => then?.(found.label) }] : [];
  };

const isEnabled = (screen, button) => screen.buttons.some(({ label, enabled }) => enabled && button.test(label));

function expectDialogs({ expected, network }, count) {
  // What a dialog shows may have to be downloaded.
  if (network.state === "offline") return;
  expected.effect = { words: `${count} dialogs should be open`, isMet: ({ dialogs }) => dialogs.length === count };
}

function handBack({ expected }) {
  expected.endHand("they have hidden their screen");
}

function wishVote({ screen, expected, drawnFrom: { turn } }, value) {
  const seat = seatNamed(screen.owner);
  const isMet = (table) => table.view.turn !== turn || table.voteOf(seat) === value;
  expected.wishes.set(`vote ${seat}`, { words: `${screen.owner}'s vote should be "${value}"`, isMet });
}

/** Picks or types something, or changes it. The weight is shared among the choices. */
function entering(table, phone, weight) {
  const { screen, expected, page } = phone;
  const { kind, value, options } = screen.entry;
  const seat = seatNamed(screen.owner);
  if (kind === "text") {
    const run = async (dice) => {
      expected.entries.set(seat, `${value}${dice.pick([..."qxz"])}7`.slice(-8));
      await page.locator("main input").fill(expected.entries.get(seat));
    };
    // A field is fixed while its text is on its way.
    return screen.entry.isFixed ? [] : [{ kind: "type", weight, words: "type", run }];
  }
  const enter = (option) => {
    const without = value.replace(option, "");
    const ranked = without === value ? value + option : without;
    const next = { ranking: ranked, discard: value === option ? "" : option, player: option }[kind];
    expected.entries.set(seat, next);
    if (kind === "ranking" && next.length < 4) return;
    // Once a vote has been sent, each change is sent by itself.
    if (screen.saysSent || screen.saysUnsent) wishVote(phone, next);
    else expected.wishes.delete(`vote ${seat}`);
  };
  // A ranking is mostly filled up, or it would seldom be sent.
  const wanted = kind === "ranking" && value.length === 4 ? options : options.filter((one) => !value.includes(one));
  const step = table.voteOf(seat) ? "change a vote" : "pick";
  return wanted.flatMap((option) =>
    offer(phone)(step, new RegExp(`^${option}(\\s|$)`), weight / wanted.length, () => enter(option)),
  );
}

function reading(table, phone, weight) {
  const { screen, expected, page } = phone;
  const run = async () => {
    const shown = await phone.hold(/^Hold to read/, () => page.locator(".reading:not(:empty)").textContent());
    if (!shown) return;
    const seats = table.seatsOn(phone);
    const reader = seats.length > 1 ? expected.hand.seat : seats[0];
    const word = table.mine[reader].card?.word ?? "Mr. White";
    if (phone.drawnFrom.turn === table.view.turn && !shown.includes(word))
      throw new Error(`A card is its reader's: ${NAMES[reader]} has "${word}", and reads "${shown}".`);
    if (!expected.hand?.hasMove) expected.endHand("they have let go of their card");
  };
  const kind = screen.dialogs.length > 0 ? "read the card again" : "read the card";
  return isEnabled(screen, /^Hold to read/) ? [{ kind, weight, words: kind, run }] : [];
}

function renaming({ screen, expected, page }) {
  const run = async (dice) => {
    const field = page.locator("dialog[open] input");
    const seat = seatNamed(await field.inputValue());
    const name = `${NAMES[seat]} ${dice.pick([..."KLMNPRST"])}`;
    await field.fill(name);
    await field.press("Enter");
    const isMet = ({ view }) => view.players[seat].name === name;
    expected.wishes.set(`name ${seat}`, { words: `the name should be ${name}`, isMet });
  };
  return { kind: "rename", weight: 20, words: `save another name under "${screen.dialogs.at(-1)}"`, run };
}
