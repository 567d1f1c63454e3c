import type { Translation } from "../../text/catalogue.ts";
import type en from "./en.ts";

export default {
  whoTitle: "¿Cuál es tu sitio?",
  whoText: "Los demás confirman que eres tú. Tus puntos y tu palabra siguen ahí.",
  iAm: "Soy {name}",
  back: "Volver",
  askedTitle: "Pidiendo el sitio de {name}",
  yourNumber: "Diles este número a los demás",
  awaitsHost: "Falta que acepte quien tiene el mando",
  awaitsPlayer: "Falta que acepte otro jugador",
  withdraw: "Cancelar",
  turnedDown: "La mesa ha dicho que no. Habla con los demás y vuelve a pedirlo.",

  request: "Solicitud {number}",
  wantsSeat: "Alguien quiere seguir como {name} en otro móvil.",
  wantsYourSeat: "Alguien quiere ocupar tu sitio desde otro móvil.",
  wantsRole: "{name} quiere tomar el mando.",
  youWantRole: "Has pedido tomar el mando.",
  checkNumber: "Acepta solo si tu amigo o amiga ve el número {number}.",
  countdown: { one: "Queda {count} segundo para oponerse", other: "Quedan {count} segundos para oponerse" },
  anyMoment: "Se acabó el tiempo. Puede pasar en cualquier momento.",
  agree: "Aceptar",
  refuse: "Rechazar",
  keepSeat: "No, sigo aquí",

  movedTitle: "Tu sitio ha pasado a otro móvil",
  movedText: "Si no has sido tú, avisa a quien tiene el mando y pide que te lo devuelvan.",
} satisfies Translation<typeof en>;
