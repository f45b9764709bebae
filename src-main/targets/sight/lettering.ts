import type { GreyImage } from './regions.ts';
import type { Phrase } from './shapes.ts';

/** Tesseract was trained on print, whose letters are several times as tall as a screen's. */
const SCALE = 2;
/** Below 1, this thickens the strokes of thin fonts. */
const WEIGHT = 0.7;
const MARGIN = 4;
const SHORTEST_UNDERLINE = 3;

/** A phrase cut out of a picture, as how far each pixel is from the background. */
export function inkOf(image: GreyImage, { x, y, width, height, background }: Phrase): GreyImage {
  const data = new Uint8Array(width * height);
  for (let at = 0; at < data.length; at++) {
    const from = (y + Math.floor(at / width)) * image.width + x + (at % width);
    data[at] = Math.abs((image.data[from] ?? 0) - background);
  }
  return { width, height, data };
}

export function contrastOf({ data }: GreyImage): number {
  return data.reduce((most, value) => Math.max(most, value), 1);
}

/** Ink as Tesseract reads it best: large, smooth, black on white, and with no line under a mnemonic. */
export function asPrint(ink: GreyImage): GreyImage {
  const contrast = contrastOf(ink);
  const source = withoutUnderline(ink, contrast);
  const at = (x: number, y: number) => (x < 0 || x >= ink.width ? 0 : (source[y * ink.width + x] ?? 0));
  const [width, height] = [(ink.width + 2 * MARGIN) * SCALE, (ink.height + 2 * MARGIN) * SCALE];
  const data = new Uint8Array(width * height);
  for (let index = 0; index < data.length; index++) {
    const across = ((index % width) + 0.5) / SCALE - 0.5 - MARGIN;
    const down = (Math.floor(index / width) + 0.5) / SCALE - 0.5 - MARGIN;
    const [x, y] = [Math.floor(across), Math.floor(down)];
    const inRow = (row: number) => at(x, row) * (x + 1 - across) + at(x + 1, row) * (across - x);
    const darkness = (inRow(y) * (y + 1 - down) + inRow(y + 1) * (down - y)) / contrast;
    data[index] = 255 - 255 * darkness ** WEIGHT;
  }
  return { width, height, data };
}

/** An underline is a solid stroke near the bottom, with a gap over each of its ends or most of its length. */
function withoutUnderline({ width, height, data }: GreyImage, contrast: number): Uint8Array {
  const cleaned = data.slice();
  for (let row = Math.max(height - 3, 9); row < height; row++) {
    for (let start = row * width, end = start; start < (row + 1) * width; start = ++end) {
      while (end < (row + 1) * width && data[end] === contrast) end++;
      const above = data.subarray(start - width - 1, end - width + 1);
      const isDetached = above.every((value) => value < contrast / 3);
      if (end - start >= SHORTEST_UNDERLINE && isDetached) cleaned.fill(0, start, end);
    }
  }
  return cleaned;
}
