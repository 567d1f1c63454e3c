import type { Translation } from "../../../text/catalogue.ts";
import type en from "./en.ts";

export default {
  outlook: { one: "{count} ronda, unos {minutes} min", other: "{count} rondas, unos {minutes} min" },
  round: "Ronda {round} de {rounds}",
  over: "Fin de la partida",
  yourQuestion: "Tu pregunta",
  theirQuestion: "Pregunta para {name}",

  discardYou: "Primero descarta una de las cinco.",
  discardThem: "{name} descarta una de las cinco…",
  pickOne: "Toca una",
  discard: "Descartar {letter}",
  discarded: "Descartada",
  swap: "Otra pregunta",

  rankYou: "Di algo de cada una. Luego tócalas en orden, primero tu respuesta número 1.",
  rankThem: "¿Cómo las ordenará {name}? Toca primero su respuesta número 1.",
  rankTv: "{name}, di algo de cada una y ordénalas. Los demás: ¡adivinad el orden!",
  place: "Puesto {place}",
  ok: "OK",
  sent: "Enviado. Toca una para cambiar de idea.",
  revealNow: "Revelar ya",
  skip: "Saltar esta ronda",
  goOnScore: "Quien no haya respondido se queda sin puntos. ¿Ver el resultado?",
  goOnDrop: "Nadie sumará puntos en esta ronda. ¿Saltarla?",
  lastLap: "Terminar tras esta vuelta",
  lastLapAsk:
    "Quien aún no haya tenido pregunta en esta vuelta tendrá la suya. Luego se acaba la partida. ¿De acuerdo?",

  endNowAsk: "Los puntos se quedan como están. ¿Terminar la partida?",
  skipped: "Se ha saltado la ronda de {name}.",
  ended_by_host: "Quien tiene el mando ha terminado la partida antes de tiempo.",
  too_few_players: "La partida ha terminado porque solo quedaba una persona.",
  no_questions: "Con estos ajustes no queda ninguna pregunta. Cámbialos en los ajustes del juego.",
  timeUp: "Se acabó el tiempo. Falta el orden de {name}.",
  timeUpYou: "Se acabó el tiempo. Tu OK destapa la ronda.",
  laps: "Preguntas por persona:\u00a0{count}",
  own: "Preguntas propias:\u00a0{count}",
  onlyOwn: "Solo preguntas propias:\u00a0{count}",
  someCategories: "Categorías:\u00a0{count}",
  timed: "{seconds} s para ordenar",
  forChildren: "También para niños",
  classicScoring: "Puntuación clásica",
} satisfies Translation<typeof en>;
