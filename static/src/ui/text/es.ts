import type { Translation } from "../../text/catalogue.ts";
import type en from "./en.ts";

export default {
  fromFile: "Abrir un archivo de texto o CSV",
  replaceAsk: "El archivo sustituye a la lista actual. ¿Seguir?",
  linesSkipped: "Omitido: {count}.",
  skipped_repeat: "La línea {row} está repetida: {text}",
  skipped_extra: "Se omite de la línea {row}: {text}",
  line_encoding: "La línea {row} tiene letras ilegibles. Guarda el archivo como UTF-8 o pega su texto.",
  moreOptions: "Más opciones",
  off: "No",
  seconds: "{seconds} s",
  passTo: "Pasa el móvil a {name}",
  passText: "Los demás, a mirar a otro lado.",
  itsMe: "Sí, soy {name}",
  add: "Añadir",
  newPlayer: "Nombre de quien juega",
  fileTooLarge: "Ese archivo es demasiado grande para una lista. El máximo es 1 MB.",
  keep: "Una imagen de recuerdo",
  sharePicture: "Compartir",
  savePicture: "Guardar",
  picture: "El resultado de esta partida, en una imagen",
  line_list_length: "Este texto es demasiado largo para una lista. Córtalo antes de la línea {row}.",
} satisfies Translation<typeof en>;
