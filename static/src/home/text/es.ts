import type { Translation } from "../../text/catalogue.ts";
import type en from "./en.ts";

export default {
  createTitle: "Nueva partida de {game}",
  create: "Crear la sala",
  watchText: "Pon la partida en la tele o comparte esta pantalla en una llamada. No cuenta como jugador.",
  show: "Mostrar la sala",
  erase: "Borrar",
  hostOnly: "Dirijo la partida, pero no juego",
  youAreHere: "En esta sala eres {name}",
  addBeside: "Añadir a {name} en este móvil",
  renameTo: "Cambiar mi nombre a {name}",
} satisfies Translation<typeof en>;
