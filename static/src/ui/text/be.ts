import type { Translation } from "../../text/catalogue.ts";
import type en from "./en.ts";

export default {
  fromFile: "Адкрыць файл TXT або CSV",
  replaceAsk: "Файл заменіць цяперашні спіс. Працягнуць?",
  linesSkipped: "Прапушчана: {count}.",
  skipped_repeat: "Радок {row} — паўтор: {text}",
  skipped_extra: "Лішняе ў радку {row}: {text}",
  line_encoding: "У радку {row} нечытэльныя знакі. Захавайце файл у UTF-8 або ўстаўце яго тэкст.",
  moreOptions: "Іншыя налады",
  off: "Няма",
  seconds: "{seconds} с",
  passTo: "Тэлефон бярэ {name}",
  passText: "Астатнія, не падглядайце.",
  itsMe: "Так, я {name}",
  add: "Дадаць",
  newPlayer: "Імя гульца",
  fileTooLarge: "Файл завялікі для спіса: не больш за 1 МБ.",
  keep: "Малюнак на памяць",
  sharePicture: "Падзяліцца",
  savePicture: "Захаваць",
  picture: "Вынік гэтай гульні на малюнку",
  line_list_length: "Тэкст задоўгі для спіса. Абрэжце яго перад радком {row}.",
} satisfies Translation<typeof en>;
