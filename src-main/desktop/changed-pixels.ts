import { intersection, type Rect } from '../model/geometry.ts';
import type { Bitmap } from './desktop.ts';

const TILE = { width: 32, height: 8 };
const BYTES_PER_PIXEL = 4;

/** Says of an area whether any of it may differ between two pictures of the whole screen. What lies off the screen may. */
export function changedPixels(before: Bitmap, after: Bitmap): (area: Rect) => boolean {
  const { width, height } = after;
  const columns = Math.ceil(width / TILE.width);
  const tiles = new Uint8Array(columns * Math.ceil(height / TILE.height));
  const old = Buffer.from(before.data.buffer, before.data.byteOffset, before.data.length);
  const differs = (first: number, pixels: number) => {
    const [start, end] = [first * BYTES_PER_PIXEL, (first + pixels) * BYTES_PER_PIXEL];
    return old.compare(after.data, start, end, start, end) !== 0;
  };
  for (let y = 0; y < height; y++) {
    if (!differs(y * width, width)) continue;
    for (let x = 0, tile = columns * Math.floor(y / TILE.height); x < width; x += TILE.width, tile++) {
      tiles[tile] ||= Number(differs(y * width + x, Math.min(TILE.width, width - x)));
    }
  }
  return (area) => {
    const [right, bottom] = [area.x + area.width, area.y + area.height];
    if (area.x < 0 || area.y < 0 || right > width || bottom > height) return true;
    for (let row = Math.floor(area.y / TILE.height); row * TILE.height < bottom; row++) {
      for (let column = Math.floor(area.x / TILE.width); column * TILE.width < right; column++) {
        if (tiles[row * columns + column]) return true;
      }
    }
    return false;
  };
}

export function copyPixels(from: Bitmap, to: Bitmap, area: Rect): void {
  const { x = 0, y = 0, width = 0, height = 0 } = intersection(area, { ...to, x: 0, y: 0 }) ?? {};
  for (let row = y; row < y + height; row++) {
    const start = (row * to.width + x) * BYTES_PER_PIXEL;
    to.data.set(from.data.subarray(start, start + width * BYTES_PER_PIXEL), start);
  }
}
