import { expect, test } from 'vitest';
import { strokeOf } from '../../../src-main/targets/electron/native/stroke-of.ts';
import { isOwnSource, sourceName } from '../../../src-main/targets/electron/scripts/source-name.ts';

const ROOT = '/usr/lib/node_modules/my notes';

test.each([
  ['file:///usr/lib/node_modules/my%20notes/src/%C3%A4.js', 'src/ä.js', true],
  [`${ROOT}/main.js`, 'main.js', true],
  [`${ROOT}/node_modules/left-pad/index.js`, 'node_modules/left-pad/index.js', false],
  ['app://bundle/100%.js', '100%.js', true],
  ['webpack://notes/./src/editor.ts', 'src/editor.ts', true],
  ['http://localhost:5173/@vite/client', '@vite/client', false],
])('%s is named %s', (address, name, isOwn) => {
  expect(sourceName(address, [ROOT])).toBe(name);
  expect(isOwnSource(name)).toBe(isOwn);
});

test.each([
  ['CmdOrCtrl+Shift+Z', 'control+shift+z'],
  ['CommandOrControl+Plus', 'control++'],
  ['F5', 'f5'],
  ['Command+Q', undefined],
  ['MediaPlayPause', undefined],
  ['', undefined],
])('the accelerator "%s" is the stroke %s', (accelerator, stroke) => {
  expect(strokeOf(accelerator)).toBe(stroke);
});
