import type { Bitmap } from '../../desktop/desktop.ts';
import type { Rect } from '../../model/geometry.ts';

/** One byte of brightness a pixel, in rows. */
export interface GreyImage {
  width: number;
  height: number;
  data: Uint8Array;
}

/** Neighbouring pixels of about one brightness. */
export interface Region extends Rect {
  pixels: number;
  brightness: number;
  /** Its stretches within a row, as offsets into the image: start, end, start, end… */
  runs: number[];
}

export function greyOf({ width, height, data: colours }: Bitmap): GreyImage {
  const data = new Uint8Array(width * height);
  for (let to = 0, from = 0; to < data.length; to++, from += 4) {
    data[to] = ((colours[from] ?? 0) + 5 * (colours[from + 1] ?? 0) + 2 * (colours[from + 2] ?? 0)) >> 3;
  }
  return { width, height, data };
}

/** Splits an image wherever neighbours differ by more than `tolerance`, so that a soft gradient stays whole. */
export function regionsOf({ width, height, data }: GreyImage, tolerance: number): Region[] {
  const isAlike = (one: number, other: number) =>
    Math.abs((data[one] ?? 0) - (data[other] ?? 0)) <= tolerance;
  // Runs follow each other without gaps, so each ends where the next starts.
  const starts: number[] = [];
  for (let row = 0; row < width * height; row += width) {
    starts.push(row);
    for (let at = row + 1; at < row + width; at++) if (!isAlike(at, at - 1)) starts.push(at);
  }
  const startOf = (run: number) => starts[run] ?? data.length;
  const parents = Int32Array.from(starts, (_, run) => run);
  const rootOf = (run: number): number => {
    while (parents[run] !== run) run = parents[run] = parents[parents[run] ?? 0] ?? 0;
    return run;
  };
  for (let run = 0, above = 0, at = width; at < data.length;) {
    while (startOf(run + 1) <= at) run++;
    while (startOf(above + 1) <= at - width) above++;
    if (isAlike(at, at - width)) parents[rootOf(run)] = rootOf(above);
    at = Math.min(startOf(run + 1), startOf(above + 1) + width);
  }

  const regions = new Map<number, Region>();
  for (const [run, start] of starts.entries()) {
    const [x, y, length] = [start % width, Math.floor(start / width), startOf(run + 1) - start];
    const root = rootOf(run);
    let region = regions.get(root);
    if (!region) {
      region = { x, y, width: length, height: 1, pixels: 0, brightness: data[start] ?? 0, runs: [] };
      regions.set(root, region);
    }
    const right = Math.max(region.x + region.width, x + length);
    region.x = Math.min(region.x, x);
    region.width = right - region.x;
    region.height = y - region.y + 1;
    region.pixels += length;
    region.runs.push(start, start + length);
  }
  return [...regions.values()];
}
