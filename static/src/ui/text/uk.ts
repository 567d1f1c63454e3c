import type { Translation } from "../../text/catalogue.ts";
import type en from "./en.ts";

export default {
  fromFile: "Відкрити файл TXT або CSV",
  replaceAsk: "Файл замінить теперішній список. Продовжити?",
  linesSkipped: "Пропущено: {count}.",
  skipped_repeat: "Рядок {row} — повтор: {text}",
  skipped_extra: "Зайве в рядку {row}: {text}",
  line_encoding: "У рядку {row} нечитабельні знаки. Збережіть файл у UTF-8 або вставте його текст.",
  moreOptions: "Інші налаштування",
  off: "Немає",
  seconds: "{seconds} с",
  passTo: "Телефон бере {name}",
  passText: "Решта, не підглядайте.",
  itsMe: "Так, я {name}",
  add: "Додати",
  newPlayer: "Ім’я гравця",
  fileTooLarge: "Файл завеликий для списку: не більше 1 МБ.",
  keep: "Картинка на згадку",
  sharePicture: "Поділитися",
  savePicture: "Зберегти",
  picture: "Підсумок цієї гри на картинці",
  line_list_length: "Текст задовгий для списку. Обріжте його перед рядком {row}.",
} satisfies Translation<typeof en>;
