import { expect, test } from 'vitest';
import { Link } from '../../../src-main/targets/electron/protocol/link.ts';
import { strokeOf } from '../../../src-main/targets/electron/native/stroke-of.ts';
import { Scripts } from '../../../src-main/targets/electron/scripts/scripts.ts';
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

test('frames are named from the program’s folder, also after a flood of empty lines', () => {
  const scripts = new Scripts(new Link());
  scripts.roots = ['/opt/notes'];
  const flood = '\n'.repeat(250_000);
  const mapped = scripts.mapStack(`${flood}Error: no\n    at save (file:///opt/notes/src/a.js:3:7)`);
  expect(mapped.slice(flood.length)).toBe('Error: no\n    at save (src/a.js:3:7)');
});
