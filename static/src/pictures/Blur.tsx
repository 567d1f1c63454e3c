import { decode } from "blurhash";
import type { VNode } from "preact";

const PIXELS = 12;

/** Lies under a photo while it loads. */
export function Blur({ hash }: { hash: string }): VNode {
  const paint = (canvas: HTMLCanvasElement | null): void => {
    try {
      const pixels = new ImageData(PIXELS, PIXELS);
      pixels.data.set(decode(hash, PIXELS, PIXELS));
      canvas?.getContext("2d")?.putImageData(pixels, 0, 0);
    } catch {
      // Under a malformed hash the photo's colour shows instead.
    }
  };
  return <canvas ref={paint} width={PIXELS} height={PIXELS} />;
}
