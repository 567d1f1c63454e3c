import type { Translation } from "../../text/catalogue.ts";
import type en from "./en.ts";

export default {
  whoTitle: "Яке місце ваше?",
  whoText: "Інші підтвердять, що це ви. Ваші бали та слово збереглися.",
  iAm: "Я — {name}",
  back: "Назад",
  askedTitle: "Ви просите місце гравця {name}",
  yourNumber: "Назвіть іншим це число",
  awaitsHost: "Чекаємо на згоду ведучого",
  awaitsPlayer: "Чекаємо на згоду іншого гравця",
  withdraw: "Скасувати",
  turnedDown: "Гравці відмовили. Поговоріть із ними й попросіть знову.",

  request: "Запит {number}",
  wantsSeat: "Хтось хоче продовжити як {name} на іншому телефоні.",
  wantsYourSeat: "Хтось хоче зайняти ваше місце з іншого телефона.",
  wantsRole: "{name} хоче вести гру.",
  youWantRole: "Ви попросили передати вам роль ведучого.",
  checkNumber: "Дозволяйте, лише якщо ваш друг бачить число {number}.",
  countdown: {
    one: "Залишилася {count} секунда, щоб заперечити",
    few: "Залишилося {count} секунди, щоб заперечити",
    many: "Залишилося {count} секунд, щоб заперечити",
    other: "Залишилося {count} секунди, щоб заперечити",
  },
  anyMoment: "Час вийшов. Це може статися будь-якої миті.",
  agree: "Дозволити",
  refuse: "Відмовити",
  keepSeat: "Ні, я тут",

  movedTitle: "Ваше місце перейшло на інший телефон",
  movedText: "Якщо це були не ви, скажіть ведучому й попросіть повернути місце.",
} satisfies Translation<typeof en>;
