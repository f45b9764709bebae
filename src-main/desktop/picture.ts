import { constants } from 'node:zlib';
import { PNG } from 'pngjs';
import type { Picture } from '../model/test.ts';
import type { Bitmap } from './desktop.ts';

/** Red, green and blue, packed as quickly as can be: a worker waits for it. */
const PACKING = {
  colorType: 2,
  inputColorType: 2,
  inputHasAlpha: false,
  filterType: 0,
  deflateLevel: 1,
  deflateStrategy: constants.Z_DEFAULT_STRATEGY,
} as const;

/** Shrinks by a whole factor, averaging the pixels it merges, until the picture fits `maxWidth`. */
export function toPicture(bitmap: Bitmap, { maxWidth = Infinity }: { maxWidth?: number } = {}): Picture {
  const factor = Math.min(Math.max(1, Math.ceil(bitmap.width / maxWidth)), bitmap.height);
  const width = Math.floor(bitmap.width / factor);
  const height = Math.floor(bitmap.height / factor);
  const source = bitmap.data;
  const area = factor * factor;
  const data = Buffer.allocUnsafe(width * height * 3);
  for (let y = 0, to = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      let red = 0;
      let green = 0;
      let blue = 0;
      for (let row = y * factor; row < (y + 1) * factor; row++) {
        const start = (row * bitmap.width + x * factor) * 4;
        for (let from = start; from < start + factor * 4; from += 4) {
          blue += source[from] ?? 0;
          green += source[from + 1] ?? 0;
          red += source[from + 2] ?? 0;
        }
      }
      data[to++] = red / area;
      data[to++] = green / area;
      data[to++] = blue / area;
    }
  }
  return PNG.sync.write(Object.assign(new PNG(), { width, height, data }), { ...PACKING }).toString('base64');
}
