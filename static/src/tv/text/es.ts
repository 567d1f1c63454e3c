import type { Translation } from "../../text/catalogue.ts";
import type en from "./en.ts";

export default {
  sound: "Sonido",
  soundBlocked: "Activar sonido",
  hideCode: "Ocultar código",
  showCode: "Mostrar el código",
  hiddenCode: "El código está oculto",
  askForCode: "Pídeselo a alguien que juegue",
  firstIsHost: "Quien entre primero tendrá el mando.",
  rest: "y {count} más",
  thinking: "pensando",
  done: "ya está",
} satisfies Translation<typeof en>;
