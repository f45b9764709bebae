import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { popupControls, windowControls } from '../../../src-main/targets/sight/controls.ts';
import { regionsOf } from '../../../src-main/targets/sight/regions.ts';
import { facesOf } from '../../../src-main/targets/sight/shapes.ts';

function picture(width: number, height: number, background: number) {
  const image = { width, height, data: new Uint8Array(width * height).fill(background) };
  const fill = (x, y, across, down, brightness) => {
    for (let row = y; row < y + down; row++)
      image.data.fill(brightness, row * width + x, row * width + x + across);
  };
  const box = (x, y, across, down, brightness) => {
    fill(x, y, across, down, 100);
    fill(x + 1, y + 1, across - 2, down - 2, brightness);
  };
  /** Five letters, 33 pixels in all. */
  const word = (x, y, brightness = 0) => {
    for (let letter = 0; letter < 5; letter++) fill(x + letter * 7, y, 5, 10, brightness);
  };
  return { image, fill, box, word };
}

test('regions are the connected areas of one brightness', () => {
  const pixels = fc.uint8Array({ minLength: 48, maxLength: 48, max: 2 });
  fc.assert(
    fc.property(pixels, fc.constantFrom(1, 4, 8, 48), (data, width) => {
      const seen = new Set();
      const flood = (at, value) => {
        if (seen.has(at) || data[at] !== value) return 0;
        seen.add(at);
        const sides = [at % width > 0 ? at - 1 : -1, (at + 1) % width > 0 ? at + 1 : -1];
        return [at - width, at + width, ...sides].reduce((sum, next) => sum + flood(next, value), 1);
      };
      const sizes = Array.from(data, (value, at) => flood(at, value)).filter(Boolean);
      expect(regionsOf({ width, height: 48 / width, data }, 0).map((each) => each.pixels)).toEqual(sizes);
    }),
    { seed: 1 },
  );
});

test.each([
  { theme: 'light', panel: 217, face: 200, field: 255, ink: 0 },
  { theme: 'dark', panel: 20, face: 70, field: 45, ink: 255 },
])('a $theme form has its controls told apart', ({ panel, face, field, ink }) => {
  const { image, box, word } = picture(300, 140, panel);
  word(10, 46, ink);
  box(60, 40, 150, 22, field);
  box(10, 72, 13, 13, field);
  word(30, 74, ink);
  box(100, 100, 73, 26, face);
  word(120, 108, ink);
  expect(windowControls(facesOf(image), true)).toMatchObject([
    { role: 'label' },
    { role: 'text-field', caption: { x: 10, y: 46 } },
    { role: 'check-box', caption: { x: 30, y: 74 } },
    { role: 'button', caption: { x: 120, y: 108 } },
  ]);
});

test('a window with nothing in it is one canvas', () => {
  expect(windowControls(facesOf(picture(300, 200, 0).image), true)).toMatchObject([{ role: 'canvas' }]);
});

test("a menu's row is named without its shortcut, and an arrow makes it a submenu", () => {
  const { image, fill, word } = picture(160, 50, 217);
  word(10, 6);
  word(110, 6);
  word(10, 30);
  fill(148, 31, 7, 8, 0);
  expect(popupControls(facesOf(image))).toMatchObject([
    { role: 'menu-item', caption: { x: 10, width: 33 } },
    { role: 'menu', caption: { x: 10, width: 33 } },
  ]);
});
