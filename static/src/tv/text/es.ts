import type { Translation } from "../../text/catalogue.ts";
import type en from "./en.ts";

export default {
  sound: "Sonido",
  soundBlocked: "Activar sonido",
  hideCode: "Ocultar código",
  showCode: "Mostrar el código",
  hiddenCode: "El código está oculto",
  askForCode: "Pídeselo a alguien que juegue",
} satisfies Translation<typeof en>;
