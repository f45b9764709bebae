import { expect, test } from 'vitest';
import { InputGuard } from '../../../src-main/desktop/input-guard.ts';

const bounds = { x: 0, y: 0, width: 10, height: 10 };

test('no key goes to another program', () => {
  const guard = new InputGuard(() => ({ x: 0, y: 0 }));
  guard.windows = [{ bounds, active: false }];
  expect(() => guard.allow()).toThrow(/another program/);
});

test('moving the mouse stops all input for good', async () => {
  let pointer = { x: 5, y: 5 };
  const guard = new InputGuard(() => pointer);
  guard.windows = [{ bounds, active: true }];
  guard.noteMove();
  guard.allow(pointer);

  pointer = { x: 6, y: 5 };
  expect(() => guard.allow(pointer)).toThrow(/moved the mouse/);
  pointer = { x: 5, y: 5 };
  expect(() => guard.allow()).toThrow(/moved the mouse/);
  expect((await guard.lost).message).toMatch(/moved the mouse/);
});
