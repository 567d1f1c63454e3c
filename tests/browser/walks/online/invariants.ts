import { UNKNOWN } from "./expectations.ts";
import { NAMES, seatNamed } from "./names.ts";
import { waysOn } from "./taps.ts";

/** Each gives what is wrong with a phone, if anything is. */
const INVARIANTS = {
  "What a screen shows as sent is what the server holds"(table, { screen, isInTouch }) {
    if (!isInTouch) return;
    const { shown, held } = choiceOn(table, screen) ?? {};
    if (screen.saysSent && shown !== held) return `"${shown}" shows as sent, and the server holds "${held}"`;
    if (held && shown === held && !screen.saysSent) return `the server holds "${held}", which does not show as sent`;
    const missing = screen.companions.find((name) => table.view.awaited.includes(seatNamed(name)));
    if (screen.heading === "Sent from this phone" && missing) return `the server still waits for ${missing}`;
  },

  "A choice other than the server's is marked as not sent"(table, { screen, network, expected, isInTouch }) {
    const { seat, shown, held } = choiceOn(table, screen) ?? {};
    const knows = isInTouch || (network.heard.turn === table.view.turn && expected.toldSent.has(seat));
    if (knows && held && shown !== held && !screen.saysUnsent && !(isInTouch && screen.saysSent))
      return `"${shown}" shows unmarked, and the server holds "${held}"`;
  },

  "A screen shows the room as it is"({ view }, { screen, isInTouch }) {
    if (!isInTouch) return;
    const names = view.players.map(({ name }) => name);
    if (screen.showsClaim !== view.claims.length > 0) return `the server has ${view.claims.length} claims`;
    if (!screen.owner) return;
    if (!names.includes(screen.owner)) return `nobody is called ${screen.owner}`;
    if (String(screen.roster) !== String(view.phase === "lobby" ? names : [])) return `it lists "${screen.roster}"`;
    if (view.phase === "lobby" && screen.saysLocked !== view.locked) return `locked is ${view.locked}`;
  },

  "What was last asked for is what counts"(table, { expected, screen, isInTouch }) {
    return isInTouch && [...expected.wishes.values()].find(({ isMet }) => !isMet(table, screen))?.words;
  },

  "No secret is on a screen that its owner has not just confirmed"(table, phone) {
    const { screen, expected, network } = phone;
    if (screen.card) return "a card is face up with no finger on it";
    const showsVote = network.heard.phase === "vote" && screen.entry?.value;
    if (table.seatsOn(phone).length < 2 || !(screen.offersCard || showsVote)) return;
    const secret = `${screen.owner}'s ${showsVote ? "vote" : "card"}`;
    if (!expected.hand) return `${secret} is open, though ${expected.handEnded}`;
    if (expected.hand.seat !== seatNamed(screen.owner)) return `${secret} is open to ${NAMES[expected.hand.seat]}`;
  },

  "What was picked or typed stays, and stays with its seat"(table, { screen, expected, network, isInTouch }) {
    if (!screen.entry) return;
    const seat = seatNamed(screen.owner);
    const { kind, value } = screen.entry;
    const left = expected.entries.get(seat) ?? table.voteOf(seat);
    // A secret ballot is the one thing that is not kept, so its screen may fall back on the one that was cast.
    const isBallot = kind === "player" && network.heard.phase === "vote";
    if (isBallot && (!isInTouch || value === table.voteOf(seat))) return;
    if (left !== UNKNOWN && value !== left) return `${screen.owner}'s ${kind} is "${value}" and should be "${left}"`;
  },

  "A tap does what it says, and a double tap does the same"(_, { expected: { effect }, screen }) {
    return effect && !effect.isMet(screen) && effect.words;
  },

  "Some button leads on"(table, phone) {
    const { screen, isInTouch } = phone;
    if (!isInTouch) return;
    if (screen.saysTrouble) return "the network is back, and the page has not recovered";
    if (!screen.heading) return "the screen is empty";
    const { awaited, host } = table.view;
    const due = table.seatsOn(phone).find((seat) => (awaited.length > 0 ? awaited.includes(seat) : seat === host));
    if (due !== undefined && waysOn(table, phone).length === 0) return `the table waits for ${NAMES[due]}`;
  },
};

export const breaches = (table, phone) =>
  Object.entries(INVARIANTS).flatMap(([rule, check]) => {
    const wrong = check(table, phone);
    return wrong ? [`${rule}: on ${phone.name}, ${wrong}.`] : [];
  });

function choiceOn(table, { entry, owner }) {
  const seat = seatNamed(owner);
  return entry && table.view.phase === "vote" ? { seat, shown: entry.value, held: table.voteOf(seat) } : undefined;
}
