import { language } from "../../text/language.ts";
import { wordsOf, wrap } from "./line-breaks.ts";

export const WIDTH = 1080;
export const MARGIN = 40;
/** The width between the margins. */
export const INNER = WIDTH - 2 * MARGIN;
/** The size of text that is still 12 pixels where a phone of 360 shows the picture. */
export const SMALLEST = 40;
const LINE_HEIGHT = 1.2;

export interface Lettering {
  /** It is set smaller, down to `SMALLEST`, if that keeps a word whole. */
  size: number;
  colour: string;
  /** Where it wraps. */
  width?: number;
  align?: CanvasTextAlign;
  /** The page's own, unless it is given. */
  font?: string;
  weight?: number;
}

/** Text that has been wrapped, so that room can be made for it. */
export interface Paragraph {
  height: number;
  /** Returns where it ends below. */
  write(x: number, top: number): number;
}

type Stroke = (pen: CanvasRenderingContext2D) => void;

/** A picture to keep, drawn on this device. Its height follows from its text, so nothing is painted until it is signed. */
export class Poster {
  private readonly canvas = document.createElement("canvas");
  private readonly pen = this.canvas.getContext("2d") as CanvasRenderingContext2D;
  private readonly strokes: Stroke[] = [];

  add(stroke: Stroke): void {
    this.strokes.push(stroke);
  }

  box(x: number, y: number, width: number, height: number, colour: string, radius = 0): void {
    this.add((pen) => {
      pen.fillStyle = colour;
      pen.beginPath();
      pen.moveTo(x + radius, y);
      pen.arcTo(x + width, y, x + width, y + height, radius);
      pen.arcTo(x + width, y + height, x, y + height, radius);
      pen.arcTo(x, y + height, x, y, radius);
      pen.arcTo(x, y, x + width, y, radius);
      pen.fill();
    });
  }

  paragraph(text: string, lettering: Lettering): Paragraph {
    const { colour, width = INNER, align = "center", weight = 800 } = lettering;
    const family = lettering.font ?? getComputedStyle(document.body).fontFamily;
    let { size } = lettering;
    const font = (): string => `${weight} ${size}px ${family}`;
    const fits = (line: string): boolean => Object.assign(this.pen, { font: font() }).measureText(line).width <= width;
    const words = wordsOf(text);
    while (size > SMALLEST && !words.every((word) => fits(word.trim()))) size--;
    const lines = wrap(text, fits);
    const [leading, height] = [size * LINE_HEIGHT, size * LINE_HEIGHT * lines.length];
    const write = (x: number, top: number): number => {
      this.add((pen) => {
        Object.assign(pen, { font: font(), fillStyle: colour, textAlign: align, textBaseline: "middle" });
        for (const [place, line] of lines.entries()) pen.fillText(line, x, top + (place + 0.5) * leading);
      });
      return top + height;
    };
    return { height, write };
  }

  /** Ends the picture below `bottom` with the site, the game and the day, and paints it. */
  sign(game: string, bottom: number): HTMLCanvasElement {
    const day = new Date().toLocaleDateString(language.value, { day: "numeric", month: "long", year: "numeric" });
    const lettering = { size: SMALLEST, colour: pageColour("soft"), weight: 600 };
    const end = this.paragraph(`Parlour · ${game} · ${day}`, lettering).write(WIDTH / 2, bottom + MARGIN);
    const { canvas, pen } = this;
    Object.assign(canvas, { width: WIDTH, height: Math.ceil(end + MARGIN) });
    pen.fillStyle = pageColour("ground");
    pen.fillRect(0, 0, canvas.width, canvas.height);
    for (const stroke of this.strokes) stroke(pen);
    return canvas;
  }
}

/** A colour of the page's, such as `gold`. */
export const pageColour = (name: string): string =>
  getComputedStyle(document.documentElement).getPropertyValue(`--${name}`).trim();
