import { NAMES, seatNamed } from "./names.ts";

export const UNKNOWN = Symbol("whatever the screen shows");

/** What the people at one phone have a right to expect, after what they have done and seen. */
export class Expectations {
  /** Who has said that the phone is in their hand, for as long as that holds. */
  hand;
  /** Why it no longer does. */
  handEnded = "nobody has said who they are";
  /** What each seat has picked or typed in this turn. */
  entries = new Map();
  /** The seats whose screens have said "Sent" in this turn. */
  toldSent = new Set();
  /** What is to be true once the network is quiet, by subject. A later wish replaces an earlier one. */
  wishes = new Map();
  /** What the last gesture is to have done to the screen. */
  effect;
  private turn;

  confirm(seat, table, { awaited }) {
    this.hand = { seat, awaited, vote: table.voteOf(seat), hasMove: awaited.includes(seat) };
  }

  endHand(why) {
    if (this.hand) this.handEnded = why;
    this.hand = undefined;
  }

  /** Only a vote is promised to be sent again by the next page. */
  reloaded() {
    for (const subject of this.wishes.keys()) if (!subject.startsWith("vote")) this.wishes.delete(subject);
  }

  /** For when it is not known what a gesture has hit. */
  forgetAll() {
    this.wishes.clear();
    for (const seat of NAMES.keys()) this.entries.set(seat, UNKNOWN);
  }

  /** Goes by the view that the page has, since it cannot answer for news that has not reached it. */
  follow(table, phone) {
    const view = phone.network.heard;
    if (view.turn !== this.turn) {
      this.turn = view.turn;
      this.entries.clear();
      this.toldSent.clear();
      this.endHand("the turn has passed");
    }
    if (!this.hand) return;
    const { seat, awaited, vote, hasMove } = this.hand;
    const isNewlyAwaited = (other) => other !== seat && view.awaited.includes(other) && !awaited.includes(other);
    Object.assign(this.hand, { awaited: view.awaited, hasMove: view.awaited.includes(seat) });
    if (hasMove && !this.hand.hasMove) this.endHand("they have made their move");
    if (table.seatsOn(phone).some(isNewlyAwaited)) this.endHand("another player of this phone is awaited");
    if (phone.isInTouch && vote && table.voteOf(seat) !== vote) this.endHand("their changed vote has been sent");
  }

  /** For when all has been found in order. */
  met({ screen, isInTouch }) {
    if (screen.saysSent) this.toldSent.add(seatNamed(screen.owner));
    if (isInTouch) this.wishes.clear();
    this.effect = undefined;
  }
}
