import { expect, test } from 'vitest';
import { OutputBuffer } from '../../../src-main/desktop/output-buffer.ts';

test('a flood loses its middle, and the next text starts clean', () => {
  const buffer = new OutputBuffer();
  for (const text of ['first ', ...Array(100).fill('x'.repeat(10_000)), ' last']) buffer.add(text);
  expect(buffer.take()).toMatch(/^first x+\n\[737867 characters left out\]\nx+ last$/);
  buffer.add('next');
  expect(buffer.take()).toBe('next');
});
