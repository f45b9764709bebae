import { expect, test } from 'vitest';
import { changedPixels, copyPixels } from '../../../src-main/desktop/changed-pixels.ts';

const [width, height] = [100, 30];
const blank = () => ({ width, height, data: new Uint8Array(width * height * 4) });

test('every changed pixel is noticed in an area that holds it, and not in one far away', () => {
  const before = blank();
  for (let pixel = 0; pixel < width * height; pixel += 7) {
    const [after, x, y] = [blank(), pixel % width, Math.floor(pixel / width)];
    after.data[pixel * 4 + 2] = 1;
    const hasChanged = changedPixels(before, after);
    expect(hasChanged({ x, y, width: 1, height: 1 })).toBe(true);
    expect(hasChanged({ x: 0, y: 0, width: x + 1, height: y + 1 })).toBe(true);
    expect(hasChanged({ x: (x + 50) % width, y: 0, width: 1, height })).toBe(false);
  }
});

test('what lies off the screen may have changed', () => {
  expect(changedPixels(blank(), blank())({ x: 90, y: 0, width: 11, height: 1 })).toBe(true);
});

test('an area that is copied back counts as unchanged', () => {
  const [before, after] = [blank(), blank()];
  after.data.fill(9);
  copyPixels(before, after, { x: 64, y: -5, width: 500, height: 500 });
  const hasChanged = changedPixels(before, after);
  expect([63, 64].map((x) => hasChanged({ x, y: 0, width: 1, height }))).toEqual([true, false]);
});
