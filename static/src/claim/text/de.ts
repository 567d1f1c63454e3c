import type { Translation } from "../../text/catalogue.ts";
import type en from "./en.ts";

export default {
  whoTitle: "Welcher Platz ist deiner?",
  whoText: "Die anderen bestätigen, dass du es bist. Deine Punkte und dein Wort sind noch da.",
  iAm: "Ich bin {name}",
  back: "Zurück",
  askedTitle: "Anfrage für den Platz von {name}",
  yourNumber: "Nenn den anderen diese Zahl",
  awaitsHost: "Der Host muss noch zustimmen",
  awaitsPlayer: "Jemand anderes im Spiel muss noch zustimmen",
  withdraw: "Doch nicht",
  turnedDown: "Der Tisch hat Nein gesagt. Sprich mit den anderen und frag dann noch mal.",

  request: "Anfrage {number}",
  wantsSeat: "Jemand möchte auf einem anderen Handy als {name} weiterspielen.",
  wantsYourSeat: "Jemand möchte deinen Platz auf einem anderen Handy übernehmen.",
  wantsRole: "{name} möchte als Host übernehmen.",
  youWantRole: "Du hast angefragt, als Host zu übernehmen.",
  checkNumber: "Stimm nur zu, wenn die Person aus eurer Runde die Zahl {number} sieht.",
  countdown: { one: "Noch {count} Sekunde zum Ablehnen", other: "Noch {count} Sekunden zum Ablehnen" },
  anyMoment: "Die Zeit ist um. Es kann jeden Moment so weit sein.",
  agree: "Zustimmen",
  refuse: "Ablehnen",
  keepSeat: "Bin noch da!",

  movedTitle: "Dein Platz ist jetzt auf einem anderen Handy",
  movedText: "Wenn du das nicht warst, sag es dem Host und fordere den Platz zurück.",
} satisfies Translation<typeof en>;
