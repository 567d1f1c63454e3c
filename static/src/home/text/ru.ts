import type { Translation } from "../../text/catalogue.ts";
import type en from "./en.ts";

export default {
  createTitle: "Новая игра в {game}",
  create: "Создать комнату",
  watchText: "Выведите игру на телевизор или покажите этот экран в звонке. Место игрока он не займёт.",
  show: "Показать игру",
  erase: "Стереть",
  hostOnly: "Я веду игру, но не играю",
  youAreHere: "В этой комнате вы — {name}",
  addBeside: "Добавить игрока на этот телефон: {name}",
  renameTo: "Сменить моё имя на «{name}»",
} satisfies Translation<typeof en>;
