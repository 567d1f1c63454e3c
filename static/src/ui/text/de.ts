import type { Translation } from "../../text/catalogue.ts";
import type en from "./en.ts";

export default {
  fromFile: "Text- oder CSV-Datei öffnen",
  replaceAsk: "Die Datei ersetzt die jetzige Liste. Weiter?",
  linesSkipped: "Übergangen: {count}.",
  skipped_repeat: "Zeile {row} ist doppelt: {text}",
  skipped_extra: "Aus Zeile {row} weggelassen: {text}",
  line_encoding: "Zeile {row} hat unlesbare Zeichen. Speichere die Datei als UTF-8 oder füg ihren Text ein.",
  moreOptions: "Weitere Optionen",
  off: "Aus",
  seconds: "{seconds} s",
  passTo: "Weitergeben an {name}",
  passText: "Alle anderen: wegschauen.",
  itsMe: "Ja, ich bin {name}",
  add: "Hinzufügen",
  newPlayer: "Name der Person",
  fileTooLarge: "Die Datei ist zu groß für eine Liste. Mehr als 1 MB geht nicht.",
  keep: "Bild zur Erinnerung",
  sharePicture: "Teilen",
  savePicture: "Speichern",
  picture: "Das Ergebnis dieser Partie als Bild",
  line_list_length: "Dieser Text ist zu lang für eine Liste. Kürze ihn vor Zeile {row}.",
} satisfies Translation<typeof en>;
