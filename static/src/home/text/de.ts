import type { Translation } from "../../text/catalogue.ts";
import type en from "./en.ts";

export default {
  createTitle: "Neue Partie {game}",
  create: "Raum erstellen",
  watchText: "Zeig das Spiel auf dem Fernseher oder teile diesen Bildschirm im Videocall. Er belegt keinen Platz.",
  show: "Raum anzeigen",
  erase: "Löschen",
  hostOnly: "Ich leite den Abend und spiele nicht mit",
  youAreHere: "Du bist in diesem Raum {name}",
  addBeside: "{name} auf diesem Handy hinzufügen",
  renameTo: "Meinen Namen in {name} ändern",
} satisfies Translation<typeof en>;
