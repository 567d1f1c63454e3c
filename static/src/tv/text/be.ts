import type { Translation } from "../../text/catalogue.ts";
import type en from "./en.ts";

export default {
  sound: "Гук",
  soundBlocked: "Уключыць гук",
  hideCode: "Схаваць код",
  showCode: "Паказаць код",
  hiddenCode: "Код схаваны",
  askForCode: "Спытайце яго ў гульцоў",
  firstIsHost: "Хто далучыцца першым, той і вядзе гульню.",
  rest: "і яшчэ {count}",
  thinking: "думае",
  done: "гатова",
} satisfies Translation<typeof en>;
