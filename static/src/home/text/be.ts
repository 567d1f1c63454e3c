import type { Translation } from "../../text/catalogue.ts";
import type en from "./en.ts";

export default {
  createTitle: "Новая гульня ў {game}",
  create: "Стварыць пакой",
  watchText: "Выведзіце гульню на тэлевізар або пакажыце гэты экран у відэазванку. Месца гульца ён не зойме.",
  show: "Паказаць гульню",
  erase: "Сцерці",
  hostOnly: "Я вяду гульню, але не гуляю",
  youAreHere: "У гэтым пакоі вы — {name}",
  addBeside: "Дадаць гульца на гэты тэлефон: {name}",
  renameTo: "Змяніць маё імя на «{name}»",
} satisfies Translation<typeof en>;
