import type { Translation } from "../../text/catalogue.ts";
import type en from "./en.ts";

export default {
  createTitle: "Нова гра в {game}",
  create: "Створити кімнату",
  watchText: "Виведіть гру на телевізор або покажіть цей екран у дзвінку. Місця гравця він не займе.",
  show: "Показати гру",
  erase: "Стерти",
  hostOnly: "Я веду гру, але не граю",
  youAreHere: "У цій кімнаті ви — {name}",
  addBeside: "Додати гравця на цей телефон: {name}",
  renameTo: "Змінити моє ім’я на «{name}»",
} satisfies Translation<typeof en>;
