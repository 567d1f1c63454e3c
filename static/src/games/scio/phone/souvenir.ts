import type { Standing } from "../../../api/types.ts";
import { decimal } from "../../../text/format.ts";
import { hueOf, initialOf } from "../../../ui/Avatar.tsx";
import { INNER, MARGIN, Poster, pageColour, SMALLEST, WIDTH } from "../../../ui/keepsake/poster.ts";
import { average, bondText, closest } from "../parts/Bonds.tsx";
import { winnersText } from "../parts/Podium.tsx";
import { facesOn, type Step, stepsOf } from "../parts/podium-steps.ts";
import type { RoundProps } from "../round.ts";
import { t } from "../text.ts";

const [GAP, PADDING] = [16, 36];
const MOST_BONDS = 5;

/** The podium and who knows whom, as a picture to keep. */
export function drawSouvenir(round: RoundProps): HTMLCanvasElement {
  const poster = new Poster();
  scatterConfetti(poster);
  const title = poster.paragraph(winnersText(round.view), { size: 80, colour: pageColour("ink") });
  const floor = drawPodium(poster, stepsOf(round.view), title.write(WIDTH / 2, 2 * MARGIN) + MARGIN);
  return poster.sign("Scio", drawBonds(poster, round, floor));
}

/** Returns where it ends below. */
function drawPodium(poster: Poster, steps: Step[], top: number): number {
  const width = (INNER + GAP) / steps.length - GAP;
  const columns = steps.map((step) => column(poster, step, width));
  const floor = top + Math.max(0, ...columns.map(({ height }) => height));
  // The second stands to the left of the first.
  const places = steps.length > 1 ? [1, 0, 2] : [0];
  for (const [best, { standAt }] of columns.entries()) standAt(MARGIN + (places[best] ?? 0) * (width + GAP), floor);
  return floor;
}

interface Column {
  height: number;
  standAt(left: number, floor: number): void;
}

/** A step, and above it the faces and the names of those on it. */
function column(poster: Poster, step: Step, width: number): Column {
  const { rank, score, players, areNamed } = step;
  const [colour, isShared] = [pageColour("ink"), players.length > 1];
  const [face, stepHeight] = [isShared ? 104 : 140, 370 - rank * 60];
  const lettering = { size: 48, colour, weight: 700, width: width - (isShared ? 2 * GAP : 0) };
  const names = (areNamed ? players.map(({ name }) => name) : [t("players", { count: players.length })]).map((name) =>
    poster.paragraph(name, lettering),
  );
  const height = names.reduce((sum, name) => sum + name.height + 2 * GAP, face + GAP + stepHeight);
  const standAt = (left: number, floor: number): void => {
    const x = left + width / 2;
    drawFaces(poster, facesOn(step), x, floor - height, face);
    let y = floor - height + face + GAP;
    for (const name of names) {
      // A name of several lines must not read as several names.
      if (names.length > 1) poster.box(left, y, width, name.height + GAP, pageColour("surface"), 28);
      y = name.write(x, y + GAP / 2) + 1.5 * GAP;
    }
    poster.box(left, y, width, stepHeight, pageColour(["magenta", "blue"][rank - 1] ?? "raised"), 32);
    y = poster.paragraph(String(rank), { size: 88, colour }).write(x, y + GAP);
    poster.paragraph(t("points", { count: score }), { size: SMALLEST, colour, width }).write(x, y);
  };
  return { height, standAt };
}

function drawFaces(poster: Poster, players: Standing[], middle: number, top: number, size: number): void {
  for (const [place, { seat, name }] of players.entries()) {
    const x = middle + (place - (players.length - 1) / 2) * size;
    poster.box(x - size / 2, top, size, size, `hsl(${hueOf(seat)}, 90%, 78%)`, size / 2);
    const initial = poster.paragraph(initialOf(name), { size: size / 2, colour: pageColour("dark") });
    initial.write(x, top + (size - initial.height) / 2 + 4);
  }
}

/** Returns where they end below. */
function drawBonds(poster: Poster, { view, scio }: RoundProps, floor: number): number {
  const [ink, gold] = [pageColour("ink"), pageColour("gold")];
  const line = { size: 44, colour: ink, align: "left", weight: 600, width: INNER - 2 * PADDING - 120 } as const;
  const rows = closest(scio.bonds)
    .slice(0, MOST_BONDS)
    .map(({ best, guessers }) => ({
      who: poster.paragraph(bondText(view, best.candidate, guessers, 2), line),
      points: poster.paragraph(decimal(average(best)), { size: 44, colour: gold, align: "right" }),
    }));
  if (rows.length === 0) return floor;
  const title = poster.paragraph(t("bonds"), { size: 50, colour: gold, width: INNER - 2 * PADDING });
  const height = rows.reduce((sum, { who }) => sum + who.height + 1.5 * GAP, title.height + 2 * PADDING);
  poster.box(MARGIN, floor + MARGIN, INNER, height, pageColour("surface"), 40);
  let y = title.write(WIDTH / 2, floor + MARGIN + PADDING);
  for (const { who, points } of rows) {
    points.write(WIDTH - MARGIN - PADDING, y + 1.5 * GAP);
    y = who.write(MARGIN + PADDING, y + 1.5 * GAP);
  }
  return y + PADDING;
}

function scatterConfetti(poster: Poster): void {
  for (let piece = 0; piece < 60; piece++) {
    const colour = `hsla(${piece * 67}, 90%, 68%, 0.35)`;
    poster.box((piece * 397) % WIDTH, (piece * piece * 53) % 560, 12 + (piece % 3) * 6, 18, colour, 5);
  }
}
