import type { Translation } from "../../text/catalogue.ts";
import type en from "./en.ts";

export default {
  sound: "Ton",
  soundBlocked: "Für Ton klicken",
  hideCode: "Code verbergen",
  showCode: "Code zeigen",
  hiddenCode: "Der Code ist verborgen",
  askForCode: "Frag jemanden, der mitspielt",
  firstIsHost: "Wer zuerst beitritt, ist Host.",
  rest: "und {count} weitere",
  thinking: "überlegt",
  done: "fertig",
} satisfies Translation<typeof en>;
