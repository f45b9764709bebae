import { setTimeout as delay } from 'node:timers/promises';
import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { QUICK_HANG_MS } from '../../../src-main/bugs/failure.ts';
import { investigateAll } from '../../../src-main/engine/shrink/investigate.ts';
import { shrink } from '../../../src-main/engine/shrink/shrink.ts';
import { withOpenersOnly } from '../../../src-main/engine/shrink/simpler.ts';
import { lettersOf, scriptedExecutor, stepsFrom } from './scripted-executor.ts';
import { uncaught } from '../../support/traces.ts';

const BUG = uncaught('java.lang.Error', 'app.A.a(A.java:1)');
const OTHER = uncaught('java.lang.Error', 'app.A.a(A.java:2)');
const CRASH = { kind: 'exit', origin: 'process', message: 'Killed by SIGSEGV', stack: '' };

const model = {
  plan: (steps) => steps,
  get: (id) => ({ gesture: id === 'T' ? 'type' : 'click', role: id === 'T' ? 'text-field' : 'button' }),
};
const failsOn = (pattern) => (done) => (pattern.test(lettersOf(done)) ? { finding: BUG } : {});

async function setUp(steps, behave, capacity) {
  const executor = scriptedExecutor(behave, capacity);
  const result = await executor.run({ steps });
  return [
    { finding: result.findings[0], steps, result },
    { executor, model, deadline: Date.now() + 60_000, hangMs: 10_000 },
  ];
}

const shrunk = async (...given) => shrink(...(await setUp(...given)));

describe('shrink', () => {
  it('finds the exact minimum among any noise, with any number of workers', async () => {
    const noise = fc.array(fc.stringMatching(/^[a-cx-z]{0,25}$/), { minLength: 3, maxLength: 3 });
    await fc.assert(
      fc.asyncProperty(noise, fc.integer({ min: 1, max: 4 }), async ([one, two, three], capacity) => {
        const { steps, minimal } = await shrunk(
          stepsFrom(`${one}a${two}b${three}c`),
          failsOn(/a.*b.*c/),
          capacity,
        );
        expect([lettersOf(steps), minimal]).toEqual(['abc', true]);
      }),
      { seed: 1 },
    );
  });

  it('needs few tests for a long sequence', async () => {
    const [failure, context] = await setUp(
      stepsFrom(`xxa${'x'.repeat(60)}b${'y'.repeat(35)}c`),
      failsOn(/a.*b.*c/),
    );
    await shrink(failure, context);
    expect(context.executor.tests.length).toBeLessThan(35);
  });

  it('removes two steps that can only go together', async () => {
    expect(lettersOf((await shrunk(stepsFrom('a(b)c'), failsOn(/^a(\(b\)|b)c/))).steps)).toBe('abc');
  });

  it('does not slip to another failure', async () => {
    const behave = (done) =>
      lettersOf(done).endsWith('c') ? { finding: /a/.test(lettersOf(done)) ? BUG : OTHER } : {};
    expect(lettersOf((await shrunk(stepsFrom('xaxxc'), behave)).steps)).toBe('ac');
  });

  it.each([
    ['any text', () => true, 'alpha'],
    ['a bracket', (text) => text.includes('['), '['],
  ])('simplifies the value when it takes %s', async (_what, fails, simplest) => {
    const behave = (done) => (done.some(({ value }) => fails(value)) ? { finding: BUG } : {});
    expect((await shrunk([{ event: 'T', value: 'Größe (a[*\\ and more' }], behave)).steps).toEqual([
      { event: 'T', value: simplest },
    ]);
  });

  it('drops the steps that only passed the time before a late crash', async () => {
    const behave = (done, { steps, lingerMs }) => {
      const waited = done.length === steps.length && lingerMs > 1000;
      return (waited ? /t/ : /t.../).test(lettersOf(done)) ? { finding: CRASH } : {};
    };
    expect(lettersOf((await shrunk(stepsFrom('xxtxyz'), behave)).steps)).toBe('t');
  });

  it('gives the best so far when time is up', async () => {
    const [failure, context] = await setUp(stepsFrom('xaxcxx'), failsOn(/a.*c/));
    const { steps, minimal } = await shrink(failure, { ...context, deadline: 0 });
    expect([lettersOf(steps), minimal]).toEqual(['xaxc', false]);
  });
});

it('offers the opening of a window in place of a step in it', () => {
  const step = (event, planned, reaching, ...opened) => ({ event, planned, reaching, effects: { opened } });
  const performed = [
    step('V', 0, true),
    step('o', 0, true, 'Outline'),
    step('t', 0, false),
    step('s', 1, false),
  ];
  expect(withOpenersOnly({ performed }).map(lettersOf)).toEqual(['os']);
});

describe('investigateAll', () => {
  async function investigated(letters, behave) {
    const [failure, context] = await setUp(stepsFrom(letters), behave);
    const heard = [];
    await investigateAll([failure], context, (found) => heard.push(found));
    return heard.at(-1);
  }

  it('confirms in new processes, with a film', async () => {
    expect(await investigated('xxc', failsOn(/c/))).toMatchObject({
      tries: 3,
      reproductions: 3,
      leftOver: false,
      result: { warm: false, performed: [{ frame: btoa('c') }] },
    });
  });

  it('handles a failure at start-up', async () => {
    expect(await investigated('xyz', failsOn(/^/))).toMatchObject({
      steps: [],
      minimal: true,
      reproductions: 3,
    });
  });

  it('measures a flaky failure', async () => {
    let colds = 0;
    const behave = (done, { cold }) => (done.length > 0 && (!cold || colds++ % 2) ? { finding: BUG } : {});
    expect(await investigated('c', behave)).toMatchObject({ tries: 10, reproductions: 5, leftOver: false });
  });

  it('sets aside a failure that only a reused process shows', async () => {
    const behave = (done, { cold }) => (cold ? {} : failsOn(/c/)(done));
    expect(await investigated('xc', behave)).toMatchObject({
      doubt: { covers: 'warm', advice: expect.stringMatching(/0 of 10.*Steps: Click c/) },
    });
  });

  describe('a step that gives no answer in time', () => {
    const HANG = { kind: 'hang', origin: 'frozen', message: 'The event thread is frozen', stack: '' };
    const takes =
      (ms) =>
      (done, { hangMs = 10_000 }) => {
        if (done.at(-1)?.event !== 's') return {};
        return ms > hangMs ? { finding: HANG, ms: hangMs } : { ms };
      };

    it('is a bug if it outlasts a longer wait', async () => {
      const { reproductions, doubt, result } = await investigated('xs', takes(Infinity));
      expect([reproductions, doubt, result.ms]).toEqual([1, undefined, 30_000]);
    });

    it('is slow work if it ends', async () => {
      expect(await investigated('xs', takes(25_000))).toMatchObject({
        tries: 1,
        doubt: { covers: 'all', advice: expect.stringContaining('ended after 25 s') },
      });
    });

    /** Only a short limit ends a test, as on a machine that gives the program little time. */
    async function onBusyMachine(changes) {
      const [failure, context] = await setUp(stepsFrom('s'), takes(Infinity));
      const run = (test, signal) =>
        test.hangMs === QUICK_HANG_MS ? context.executor.run(test, signal) : delay(60_000, null, { signal });
      const heard = [];
      const busy = { ...context, executor: { capacity: 1, run }, deadline: Date.now() + 500, ...changes };
      await investigateAll([failure], busy, (found) => heard.push(found));
      return heard.at(-1);
    }

    it('is a bug if the deadline ends a long wait', async () => {
      const { reproductions, doubt, result } = await onBusyMachine({ hangMs: 50 });
      expect([reproductions, doubt, result.warm]).toEqual([1, undefined, false]);
    });

    it('is no bug if there is no time to wait', async () => {
      const { doubt } = await onBusyMachine({ hangMs: 60_000 });
      expect(doubt).toMatchObject({ covers: 'none', advice: expect.stringMatching(/budget/) });
    });
  });

  it('keeps a step for which a reused process stood in', async () => {
    const { steps, reproductions } = await investigated('xaxc', (done, { cold }) =>
      failsOn(cold ? /a.*c/ : /c/)(done),
    );
    expect([lettersOf(steps), reproductions]).toEqual(['ac', 3]);
  });

  it('returns every failure when it is stopped', async () => {
    const [failure, context] = await setUp(stepsFrom('xc'), failsOn(/c/));
    const found = [];
    await investigateAll(
      [failure, failure],
      { ...context, signal: AbortSignal.abort() },
      (each, index) => (found[index] = each),
    );
    expect(found).toMatchObject(Array(2).fill({ minimal: false, tries: 0, leftOver: false }));
  });
});
