import { PNG } from 'pngjs';
import { expect, test } from 'vitest';
import { toPicture } from '../../../src-main/desktop/picture.ts';

const [BLUE, RED] = [
  [200, 0, 0, 0],
  [0, 0, 100, 0],
];
const bitmap = { width: 2, height: 2, data: Uint8Array.from([BLUE, RED, RED, BLUE].flat()) };
const pixelsOf = (picture) =>
  [...PNG.sync.read(Buffer.from(picture, 'base64')).data].filter((_, index) => index % 4 < 3);

test('a picture has the colours of the screen', () => {
  expect(pixelsOf(toPicture(bitmap))).toEqual([0, 0, 200, 100, 0, 0, 100, 0, 0, 0, 0, 200]);
});

test('shrinking averages them', () => {
  expect(pixelsOf(toPicture(bitmap, { maxWidth: 1 }))).toEqual([50, 0, 100]);
});
