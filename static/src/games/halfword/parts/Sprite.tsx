import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { prefersStillness } from "../../../ui/timing.ts";
import { frames, PALETTE } from "../art.ts";

interface Props {
  name: string;
  /** About how wide, in em. It is rounded so that every pixel is a whole number of device pixels. */
  size: number;
  /** Without one it is decoration. */
  label?: string;
  fps?: number;
}

export function Sprite({ name, size, label, fps = 8 }: Props): VNode {
  const ref = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    const [canvas, all] = [ref.current, frames(name)];
    let frame = 0;
    const draw = (): void => {
      if (canvas) paint(canvas, all[frame % all.length] ?? [], size);
    };
    const advance = (): void => {
      frame++;
      draw();
    };
    draw();
    const timer = all.length > 1 && !prefersStillness() ? setInterval(advance, 1000 / fps) : undefined;
    addEventListener("resize", draw);
    return () => {
      clearInterval(timer);
      removeEventListener("resize", draw);
    };
  }, [name, size, fps]);
  return <canvas ref={ref} class="sprite" role="img" aria-label={label} aria-hidden={!label} />;
}

function paint(canvas: HTMLCanvasElement, rows: string[], size: number): void {
  const width = rows[0]?.length ?? 1;
  const em = Number.parseFloat(getComputedStyle(canvas).fontSize);
  const wanted = Math.min(size * em, innerWidth * 0.92);
  const scale = Math.max(1, Math.floor((wanted * devicePixelRatio) / width));
  canvas.width = width * scale;
  canvas.height = rows.length * scale;
  // In em, so that it shrinks with a big screen that is too full.
  canvas.style.width = `${canvas.width / devicePixelRatio / em}em`;
  canvas.style.height = `${canvas.height / devicePixelRatio / em}em`;
  const pen = canvas.getContext("2d");
  if (pen) stamp(pen, rows, scale);
}

export function stamp(pen: CanvasRenderingContext2D, rows: string[], scale: number, left = 0, top = 0): void {
  for (const [y, row] of rows.entries()) {
    for (const [x, character] of [...row].entries()) {
      pen.fillStyle = PALETTE.get(character) ?? "transparent";
      pen.fillRect(left + x * scale, top + y * scale, scale, scale);
    }
  }
}
