import type { Translation } from "../../text/catalogue.ts";
import type en from "./en.ts";

export default {
  whoTitle: "Какое место ваше?",
  whoText: "Остальные подтвердят, что это вы. Ваши очки и слово сохранились.",
  iAm: "Я — {name}",
  back: "Назад",
  askedTitle: "Вы просите место игрока {name}",
  yourNumber: "Назовите остальным это число",
  awaitsHost: "Ждём согласия ведущего",
  awaitsPlayer: "Ждём согласия другого игрока",
  withdraw: "Отменить",
  turnedDown: "Игроки отказали. Поговорите с ними и попросите снова.",

  request: "Запрос {number}",
  wantsSeat: "Кто-то хочет продолжить как {name} на другом телефоне.",
  wantsYourSeat: "Кто-то хочет занять ваше место с другого телефона.",
  wantsRole: "{name} хочет вести игру.",
  youWantRole: "Вы попросили передать вам роль ведущего.",
  checkNumber: "Разрешайте, только если ваш друг видит число {number}.",
  countdown: {
    one: "Осталась {count} секунда, чтобы возразить",
    few: "Осталось {count} секунды, чтобы возразить",
    many: "Осталось {count} секунд, чтобы возразить",
    other: "Осталось {count} секунды, чтобы возразить",
  },
  anyMoment: "Время вышло. Это может произойти в любой момент.",
  agree: "Разрешить",
  refuse: "Отказать",
  keepSeat: "Нет, я здесь",

  movedTitle: "Ваше место перешло на другой телефон",
  movedText: "Если это были не вы, скажите ведущему и попросите место обратно.",
} satisfies Translation<typeof en>;
