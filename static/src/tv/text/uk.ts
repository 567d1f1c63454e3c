import type { Translation } from "../../text/catalogue.ts";
import type en from "./en.ts";

export default {
  sound: "Звук",
  soundBlocked: "Увімкнути звук",
  hideCode: "Сховати код",
  showCode: "Показати код",
  hiddenCode: "Код приховано",
  askForCode: "Запитайте його у гравців",
  firstIsHost: "Хто приєднається першим, той і веде гру.",
  rest: "і ще {count}",
  thinking: "думає",
  done: "готово",
} satisfies Translation<typeof en>;
