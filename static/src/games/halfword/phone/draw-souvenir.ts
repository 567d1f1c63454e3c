import type { View } from "../../../api/room.ts";
import { playerAt } from "../../../room/players.ts";
import { INNER, MARGIN, Poster, pageColour, SMALLEST, WIDTH } from "../../../ui/keepsake/poster.ts";
import { frames } from "../art.ts";
import { signed, TITLES } from "../parts/Ending.tsx";
import { stamp } from "../parts/Sprite.tsx";
import { t } from "../text.ts";
import type { Ending, Types } from "../types.ts";

const PIXELS = { font: '"Press Start 2P", monospace', weight: 400 };
const [GAP, PADDING] = [12, 24];
/** Of a player's row, the widths that the role's picture and the points take. */
const [PICTURE, POINTS] = [104, 130];

export async function drawSouvenir(view: View<Types>, result: Ending): Promise<HTMLCanvasElement> {
  const { winner, points } = result;
  const title = t(TITLES[winner ?? "none"]);
  // A canvas does not wait for a font. Without a network it is drawn in another.
  await document.fonts
    .load(`1em ${PIXELS.font}`, title + result.civilian_word + result.undercover_word)
    .catch(() => {});
  const poster = new Poster();
  drawSprite(poster, winner ? `win-${winner}` : "half-shocked", 400, WIDTH / 2, 250);
  let y = poster.paragraph(title, { ...PIXELS, size: 56, colour: pageColour("gold") }).write(WIDTH / 2, 490) + MARGIN;
  for (const role of ["civilian", "undercover"] as const)
    y = drawWord(poster, t(role), result[`${role}_word`], y) + GAP;
  y += PADDING;
  for (const player of [...points].sort((a, b) => b.points - a.points))
    y = drawPlayer(poster, playerAt(view, player.seat).name, player, y) + GAP;
  return poster.sign("Halfword", y);
}

/** Returns where it ends below. */
function drawWord(poster: Poster, role: string, word: string, top: number): number {
  const label = poster.paragraph(role, { size: SMALLEST, colour: pageColour("soft"), weight: 600 });
  const large = poster.paragraph(word, { ...PIXELS, size: 64, colour: pageColour("ink"), width: INNER - 2 * PADDING });
  poster.box(MARGIN, top, INNER, label.height + GAP + large.height + 2 * PADDING, pageColour("surface"));
  return large.write(WIDTH / 2, label.write(WIDTH / 2, top + PADDING) + GAP) + PADDING;
}

/** Returns where it ends below. */
function drawPlayer(poster: Poster, name: string, { role, points }: Ending["points"][number], top: number): number {
  const line = { align: "left", width: INNER - PICTURE - POINTS } as const;
  const who = poster.paragraph(name, { ...line, size: 46, colour: pageColour("ink") });
  const what = poster.paragraph(t(role), { ...line, size: SMALLEST, colour: pageColour("soft"), weight: 400 });
  const won = poster.paragraph(signed(points), { size: 52, colour: pageColour("gold"), align: "right" });
  const height = who.height + what.height + 2 * GAP;
  poster.box(MARGIN, top, INNER, height, pageColour("surface"));
  drawSprite(poster, `role-${role}`, 64, MARGIN + PICTURE / 2, top + height / 2);
  what.write(MARGIN + PICTURE, who.write(MARGIN + PICTURE, top + GAP));
  won.write(WIDTH - MARGIN - PADDING, top + (height - won.height) / 2);
  return top + height;
}

/** With its middle at `x` and `y`. */
function drawSprite(poster: Poster, name: string, height: number, x: number, y: number): void {
  const rows = frames(name)[0] ?? [];
  const scale = Math.floor(height / rows.length);
  const [left, top] = [x - ((rows[0]?.length ?? 0) * scale) / 2, y - (rows.length * scale) / 2];
  poster.add((pen) => stamp(pen, rows, scale, Math.round(left), Math.round(top)));
}
