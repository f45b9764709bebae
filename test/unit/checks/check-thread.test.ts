import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, describe, expect, it } from 'vitest';
import { CheckThread } from '../../../src-main/checks/check-thread.ts';
import { tempFolder } from '../../support/temp-folder.ts';

const table = { path: 'Stock', role: 'table', choices: ['a', '#2', 'c', 'd'], columnCount: 2, rowCount: 90 };
const snapshot = {
  windows: [],
  events: [],
  widgets: [{ path: 'Count text', role: 'label', value: '3' }, table],
};
const host = { snapshot: () => snapshot, perform: () => Promise.resolve(undefined) };
const threads = [];
afterAll(() => threads.forEach((thread) => thread.close()));

/** The given lines are numbered from 2. */
async function open(...lines) {
  const folder = tempFolder();
  writeFileSync(join(folder, 'package.json'), '{ "type": "commonjs" }');
  writeFileSync(join(folder, 'three.ts'), 'export const three: string = "3";');
  const head = `\uFEFFimport { expect, invariant, property } from 'rummage'; import { three } from './three';`;
  writeFileSync(join(folder, 'my checks.ts'), [head, ...lines].join('\r\n'));
  const thread = await CheckThread.open(join(folder, 'my checks.ts'));
  threads.push(thread);
  const run = (name, source = []) =>
    thread.run(
      thread.checks.find((check) => check.name === name),
      source,
      host,
    );
  return async (name, source) => ({ ...(await run(name, source)).verdict });
}

describe('a file of checks', () => {
  it('gives each check its verdict, with its line', async () => {
    const verdict = await open(
      `export const right = invariant((app) => expect(app.widget('Count').text).toBe(three));`,
      `export const wrong = invariant((app) => expect(app.widget('Count').text).toBe('4'));`,
      `export const absent = invariant((app) => void app.widget('Total'));`,
      `export const throws = invariant((app) => app.widget('Count').txet.trim());`,
      `export const hasty = property({ check(app) { app.do('Add'); } });`,
      `export const endless = property({ async check(app) { for (;;) await app.do('Add'); } });`,
      `export const rows = invariant((app) => { const { rows } = app.widget('Stock'); expect([rows.length, rows[0]]).toEqual([90, ['a', '']]); });`,
      `export const unread = invariant((app) => expect(app.widget('Stock').rows.flat()).toContain('z'));`,
      `export const drawn = property({ check: (_, random) => expect(random.word()).toBe('') });`,
    );
    expect(await verdict('right')).toEqual({ kind: 'held' });
    expect(await verdict('wrong')).toMatchObject({ place: 'my checks.ts:3', expected: '"4"', actual: '"3"' });
    expect((await verdict('absent')).obstacle).toBe('my checks.ts:4: There is no widget "Total" on screen.');
    expect((await verdict('throws')).mistake).toMatch(/^my checks.ts:5: TypeError/);
    expect((await verdict('hasty')).mistake).toMatch(/^my checks.ts:6: .*await/);
    expect((await verdict('endless')).mistake).toMatch(/^my checks.ts:7: .*200 steps/);
    expect(await verdict('rows')).toEqual({ kind: 'held' });
    expect((await verdict('unread')).kind).toBe('passed-over');
    expect((await verdict('drawn', [1, 2])).actual).toBe('"ca"');
  });

  it('is ended if it loops, even after a step', async () => {
    const verdict = await open(
      `export const loops = property({ async check(app) { await app.do('Add'); for (;;); } });`,
    );
    expect((await verdict('loops')).mistake).toBe('my checks.ts:2: It was still running after 5 s.');
  });

  it.each([
    ['export const a = invariant((app) => { ( });', /^my checks.ts:2: SyntaxError/],
    [`import { nothing } from 'rummage';`, /^my checks.ts:2: SyntaxError/],
    ['export const a = 1;', /exports no check/],
  ])('is refused: %s', (line, message) => expect(open(line)).rejects.toThrow(message));
});
