import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { dispositionAfter } from '../../../src-main/bugs/disposition.ts';
import { failureIn } from '../../../src-main/bugs/failure.ts';
import { withOpenersOnly } from '../../../src-main/engine/shrink/candidates.ts';
import { investigate } from '../../../src-main/engine/shrink/investigation.ts';
import { shrink } from '../../../src-main/engine/shrink/shrink.ts';
import { uncaught } from '../../support/traces.ts';
import { lettersOf, scriptedExecutor, stepsFrom } from './scripted-executor.ts';

const BUG = uncaught('java.lang.Error', 'app.A.a(A.java:1)');
const OTHER = uncaught('java.lang.Error', 'app.A.a(A.java:2)');
const CRASH = { kind: 'exit', origin: 'process', message: 'Killed by SIGSEGV', stack: '' };

const model = {
  plan: (steps) => steps,
  get: (id) => ({ gesture: id === 'T' ? 'type' : 'click', role: id === 'T' ? 'text-field' : 'button' }),
};
const failsOn = (pattern) => (done) => (pattern.test(lettersOf(done)) ? { finding: BUG } : {});

async function setUp(steps, behave) {
  const executor = scriptedExecutor(behave);
  const result = await executor.run({ steps });
  const context = { ...executor, model, isTimeUp: () => false, hangMs: 10_000, patienceMs: () => 30_000 };
  return [failureIn({ steps, result }, result.findings[0], model), context];
}

const shrunk = async (...given) => shrink(...(await setUp(...given)));

describe('shrink', () => {
  it('finds the exact minimum among any noise', async () => {
    const noise = fc.array(fc.stringMatching(/^[a-cx-z]{0,25}$/), { minLength: 3, maxLength: 3 });
    await fc.assert(
      fc.asyncProperty(noise, async ([one, two, three]) => {
        const { steps, minimal } = await shrunk(stepsFrom(`${one}a${two}b${three}c`), failsOn(/a.*b.*c/));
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
    expect(context.tests.length).toBeLessThan(35);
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

  it('needs one test when the last step is enough', async () => {
    const [failure, context] = await setUp(stepsFrom(`${'x'.repeat(80)}c`), (done) =>
      done.at(-1)?.event === 'c'
        ? { finding: { ...BUG, frames: [{ ...BUG.frames[0], roles: ['input'] }] } }
        : {},
    );
    expect(await shrink(failure, context)).toMatchObject({ steps: [{ event: 'c' }], minimal: true });
    expect(context.tests).toHaveLength(2);
  });

  it('goes straight to the step that left work behind, however late that fails', async () => {
    const behave = (done, { steps, lingerMs = 0 }) => {
      const sinceMs =
        100 * (done.length - lettersOf(done).indexOf('t')) + (done.length === steps.length ? lingerMs : 0);
      const fails = lettersOf(done).includes('t') && sinceMs > 4000;
      return { ms: 100, leftWork: done.at(-1)?.event === 't', finding: fails ? CRASH : undefined };
    };
    const [failure, context] = await setUp(stepsFrom(`xxt${'y'.repeat(60)}`), behave);
    expect(lettersOf((await shrink(failure, context)).steps)).toBe('t');
    expect(context.tests.length).toBeLessThan(6);
  });

  it('gives the best so far when time is up', async () => {
    const [failure, context] = await setUp(stepsFrom('xaxcxx'), failsOn(/a.*c/));
    const { steps, minimal } = await shrink(failure, { ...context, isTimeUp: () => true });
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

describe('investigate', () => {
  async function investigated(letters, behave, changes = {}) {
    const [failure, context] = await setUp(stepsFrom(letters), behave);
    const found = await investigate(failure, { ...context, ...changes });
    return { ...found, disposition: dispositionAfter(found, found) };
  }

  it('confirms in a new process, with a film', async () => {
    expect(await investigated('xxc', failsOn(/c/))).toMatchObject({
      reproductions: 1,
      disposition: { kind: 'bug' },
      result: { warm: false, performed: [{ frame: btoa('c') }] },
    });
  });

  it('handles a failure at start-up', async () => {
    expect(await investigated('xyz', failsOn(/^/))).toMatchObject({
      steps: [],
      minimal: true,
      reproductions: 1,
    });
  });

  it('sets apart a failure that only a reused process shows', async () => {
    const { disposition } = await investigated('xc', (done, { cold }) => (cold ? {} : failsOn(/c/)(done)));
    expect(disposition).toMatchObject({
      reason: 'reused-process',
      explanation: expect.stringMatching(/Steps: Click c/),
    });
  });

  it('takes a try whose steps could not be done for no evidence', async () => {
    const blocked = { infeasible: { reason: 'missing', detail: '' } };
    const { disposition } = await investigated('xc', (done, { cold }) =>
      cold ? blocked : failsOn(/c/)(done),
    );
    expect(disposition).toEqual({ kind: 'bug' });
  });

  it('keeps a step for which a reused process stood in', async () => {
    const { steps, reproductions } = await investigated('xaxc', (done, { cold }) =>
      failsOn(cold ? /a.*c/ : /c/)(done),
    );
    expect([lettersOf(steps), reproductions]).toEqual(['ac', 1]);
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
      const { disposition, result } = await investigated('xs', takes(Infinity));
      expect([disposition.kind, result.ms]).toEqual(['bug', 30_000]);
    });

    it('is slow work if it ends', async () => {
      expect((await investigated('xs', takes(25_000))).disposition).toMatchObject({
        reason: 'slow-work',
        explanation: expect.stringContaining('ended after 25 s'),
      });
    });

    it('is unsettled if every try is abandoned, as on a busy machine', async () => {
      const { disposition } = await investigated('xs', takes(Infinity), { run: async () => undefined });
      expect(disposition).toEqual({ kind: 'unsettled' });
    });
  });
});
