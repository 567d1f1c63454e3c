import type { Translation } from "../../text/catalogue.ts";
import type en from "./en.ts";

export default {
  sound: "Звук",
  soundBlocked: "Включить звук",
  hideCode: "Скрыть код",
  showCode: "Показать код",
  hiddenCode: "Код скрыт",
  askForCode: "Спросите его у игроков",
  firstIsHost: "Кто войдёт первым, тот и ведёт игру.",
  rest: "и ещё {count}",
  thinking: "думает",
  done: "готово",
} satisfies Translation<typeof en>;
