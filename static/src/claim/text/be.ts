import type { Translation } from "../../text/catalogue.ts";
import type en from "./en.ts";

export default {
  whoTitle: "Якое месца ваша?",
  whoText: "Астатнія пацвердзяць, што гэта вы. Вашы балы і слова захаваліся.",
  iAm: "Я — {name}",
  back: "Назад",
  askedTitle: "Вы просіце месца гульца {name}",
  yourNumber: "Назавіце астатнім гэты лік",
  awaitsHost: "Чакаем згоды вядучага",
  awaitsPlayer: "Чакаем згоды іншага гульца",
  withdraw: "Скасаваць",
  turnedDown: "Гульцы адмовілі. Пагаварыце з імі і папрасіце зноў.",

  request: "Запыт {number}",
  wantsSeat: "Нехта хоча працягнуць як {name} на іншым тэлефоне.",
  wantsYourSeat: "Нехта хоча заняць ваша месца з іншага тэлефона.",
  wantsRole: "{name} хоча весці гульню.",
  youWantRole: "Вы папрасілі перадаць вам ролю вядучага.",
  checkNumber: "Дазваляйце, толькі калі ваш сябар бачыць лік {number}.",
  countdown: {
    one: "Засталася {count} секунда, каб запярэчыць",
    few: "Засталося {count} секунды, каб запярэчыць",
    many: "Засталося {count} секунд, каб запярэчыць",
    other: "Засталося {count} секунды, каб запярэчыць",
  },
  anyMoment: "Час выйшаў. Гэта можа адбыцца ў любы момант.",
  agree: "Дазволіць",
  refuse: "Адмовіць",
  keepSeat: "Не, я тут",

  movedTitle: "Ваша месца перайшло на іншы тэлефон",
  movedText: "Калі гэта былі не вы, скажыце вядучаму і папрасіце месца назад.",
} satisfies Translation<typeof en>;
