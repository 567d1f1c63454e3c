import type { Translation } from "../../text/catalogue.ts";
import type en from "./en.ts";

export default {
  fromFile: "Открыть файл TXT или CSV",
  replaceAsk: "Файл заменит нынешний список. Продолжить?",
  linesSkipped: "Пропущено: {count}.",
  skipped_repeat: "Строка {row} — повтор: {text}",
  skipped_extra: "Лишнее в строке {row}: {text}",
  line_encoding: "В строке {row} нечитаемые знаки. Сохраните файл в UTF-8 или вставьте его текст.",
  moreOptions: "Другие настройки",
  off: "Нет",
  seconds: "{seconds} с",
  passTo: "Телефон берёт {name}",
  passText: "Остальные, не подглядывайте.",
  itsMe: "Да, я {name}",
  add: "Добавить",
  newPlayer: "Имя игрока",
  fileTooLarge: "Файл слишком велик для списка: не больше 1 МБ.",
  keep: "Картинка на память",
  sharePicture: "Поделиться",
  savePicture: "Сохранить",
  picture: "Итог этой игры на картинке",
  line_list_length: "Текст слишком длинный для списка. Обрежьте его перед строкой {row}.",
} satisfies Translation<typeof en>;
