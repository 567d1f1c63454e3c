import type { Language, Me, SettingsRequest, View } from "../../api/types.ts";
import type { Move } from "../../room/connection/local-player.ts";
import { language } from "../../text/language.ts";

/** Each word with a clue for either practice player. Two words that follow each other are a pair. */
const WORDS: Record<Language, string[]> = {
  en: [
    "pizza|round and flat|Italy",
    "burger|comes with fries|needs both hands",
    "cat|purrs|sleeps all day",
    "dog|wants a walk|loyal",
    "beach|sand everywhere|salty",
    "pool|tiles|no running!",
  ],
  de: [
    "Pizza|rund und flach|Italien",
    "Burger|mit Pommes|braucht beide Hände",
    "Katze|schnurrt|schläft den ganzen Tag",
    "Hund|will Gassi gehen|treu",
    "Strand|überall Sand|salzig",
    "Freibad|Fliesen|nicht rennen!",
  ],
  es: [
    "pizza|redonda y plana|Italia",
    "hamburguesa|con pepinillos|a dos manos",
    "gato|ronronea|duerme todo el día",
    "perro|quiere pasear|fiel",
    "playa|arena por todas partes|salada",
    "piscina|azulejos|¡prohibido correr!",
  ],
  ru: [
    "пицца|круглая и плоская|Италия",
    "бургер|с картошкой фри|держать двумя руками",
    "кошка|мурлычет|спит весь день",
    "собака|просится гулять|верная",
    "пляж|всюду песок|зонтики",
    "бассейн|кафель|не бегать!",
  ],
  be: [
    "піца|круглая і пляскатая|Італія",
    "бургер|з бульбай фры|трымаць дзвюма рукамі",
    "кот|муркае|спіць цэлы дзень",
    "сабака|просіцца гуляць|верны",
    "пляж|усюды пясок|парасоны",
    "басейн|кафля|не бегаць!",
  ],
  uk: [
    "піца|кругла й пласка|Італія",
    "бургер|з картоплею фрі|тримати двома руками",
    "кіт|муркоче|спить цілий день",
    "собака|проситься гуляти|вірний",
    "пляж|усюди пісок|парасольки",
    "басейн|кахлі|не бігати!",
  ],
};

const entries = (lines: string[]): string[][] => lines.map((line) => line.split("|"));

/** With three players one vote decides the game. */
export function settings(): SettingsRequest {
  const words = entries(WORDS[language.value]).map(([word = ""]) => word);
  const pairs = words.flatMap((_, place) => (place % 2 ? [] : [words.slice(place, place + 2)]));
  return { game: "halfword", words: language.value, clues: "typed", pairs };
}

export const names = ["🤖 Beep", "👾 Boop"];

/** Each suspects the other if its clue does not fit their own word, and else mostly the visitor. */
export function move({ turn, phase, settings, halfword }: View, { seat, card }: Me): Move {
  const known = entries(WORDS[settings.game === "halfword" ? settings.words : "en"]);
  const [, ...clues] = known.find(([word]) => word === card?.word) ?? [];
  if (phase === "deal") return ["ready", { turn }];
  if (phase === "clues") return ["clue", { turn, text: clues[seat - 1] ?? "🤔" }];
  const options = halfword?.options.filter((option) => option !== seat) ?? [];
  const odd = halfword?.clues.find(
    (clue) => clue.seat > 0 && options.includes(clue.seat) && !clues.includes(clue.text),
  );
  const hunch = options[halfword?.runoff || Math.random() < 0.6 ? 0 : options.length - 1];
  return ["vote", { turn, target: odd?.seat ?? hunch ?? 0 }];
}
