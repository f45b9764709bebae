import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { demonstrationOf } from '../../../src-main/bugs/failure.ts';
import { shrinkDifferences } from '../../../src-main/engine/baseline/shrink-difference.ts';
import { isFromBaseline, recordBaseline } from '../../../src-main/engine/baseline/state-oracle.ts';
import { loadBaseline } from '../../../src-main/files/baseline-folder.ts';
import { expectationOf } from '../../../src-main/files/replay-file.ts';
import { ModelBuilder } from '../../../src-main/model/model-builder.ts';
import { compare, replay, stateContext } from '../../support/bare-contexts.ts';
import { lettersOf, scriptedExecutor, stepsFrom } from './scripted-executor.ts';

const folder = mkdtempSync(join(tmpdir(), 'baseline'));
let ticks = 0;

/** `c` enables Paste and `d` draws. The uptime changes by itself, and the date from day to day. */
function build(alter = () => ({}), today = 'Mon, 4 Jan 2027') {
  const executor = scriptedExecutor((done) => {
    const letters = lettersOf(done);
    const state = {
      Paste: { enabled: String(letters.includes('c')) },
      Canvas: { pixels: letters.replace(/[^d]/g, '') },
      Uptime: { value: String(ticks++) },
      [`Today is ${today}`]: { value: today },
    };
    return { state: { ...state, ...alter(letters) } };
  }, 2);
  return stateContext(executor, folder);
}

const messages = async (context, accepted = []) =>
  (await compare(accepted, context)).failures.map(({ finding }) => finding.message);
const stuckPaste = () => ({ Paste: { enabled: 'false' } });

let recorded;
beforeAll(async () => {
  recorded = await recordBaseline(['xxxcd', 'xcx', 'ddx'].map(stepsFrom), build());
});
afterAll(() => rmSync(folder, { recursive: true }));

it('masks what varies by itself, and raises no alarm for an unchanged build on another day', async () => {
  expect(recorded).toEqual({ tests: 3, masked: [{ widget: 'Uptime', property: 'value' }] });
  expect(await messages(build(undefined, 'Tue, 2 Feb 2027'))).toEqual([]);
});

it('reports a wrong state once, by its shortest test, with both screens', async () => {
  const { failures } = await compare([], build(stuckPaste));
  expect(failures).toHaveLength(1);
  const [{ finding, steps, result }] = failures;
  expect(finding.message).toBe('Paste: enabled is "false", and "true" in the reference');
  expect([lettersOf(steps), finding.difference.referenceFrame, result.failureFrame]).toEqual([
    'xc',
    btoa('c'),
    btoa('c'),
  ]);

  const script = { steps, expected: expectationOf(finding) };
  expect((await replay(script, build(stuckPaste))).kind).toBe('reproduced');
  expect((await replay(script, build())).kind).toBe('passed');
});

it('sees a wrong drawing behind a difference that is there from the start', async () => {
  const alter = (letters) => ({
    Banner: {},
    ...(letters.includes('dd') && { Canvas: { pixels: 'smudge' } }),
  });
  expect(await messages(build(alter))).toEqual([
    'Banner is not in the reference',
    'Canvas is drawn differently from the reference',
  ]);
});

it('passes over a difference that is accepted, or that does not come again', async () => {
  expect(await messages(build(stuckPaste), [{ widget: 'Paste', property: 'enabled' }])).toEqual([]);
  expect(await messages(build(() => ({ Canvas: { pixels: String(ticks) } })))).toEqual([]);
});

it('can close only a difference from itself', async () => {
  const [failure] = (await compare([], build(stuckPaste))).failures;
  const shown = demonstrationOf(failure);
  const { difference } = shown.finding;
  const ofOthers = [
    { ...shown, film: [{ event: 'z' }] },
    { ...shown, finding: { difference: { ...difference, expected: 'false' } } },
  ];
  expect([shown, ...ofOthers].map((each) => isFromBaseline(loadBaseline(folder), each))).toEqual([
    true,
    false,
    false,
  ]);
});

it('refuses a missing or damaged baseline', async () => {
  const elsewhere = { ...build(), folder: join(folder, 'baseline-frames') };
  await expect(messages(elsewhere)).rejects.toThrow(/no baseline/);
  writeFileSync(join(elsewhere.folder, 'baseline.json'), '{"format":');
  await expect(messages(elsewhere)).rejects.toThrow(/damaged/);
});

describe('with the reference build at hand', () => {
  async function shrunkSteps(started) {
    const faulty = build(stuckPaste);
    const { failures } = await compare([], faulty);
    const notices = [];
    const run = {
      tests: faulty,
      model: new ModelBuilder(),
      schedule: { cutOff: new AbortController().signal, msToPlannedEnd: 1000 },
      signal: new AbortController().signal,
      emit: ({ text }) => text && notices.push(text),
    };
    const worker = { ...build(), describe: async () => ({ build: started }), close: async () => undefined };
    const [shrunk] = await shrinkDifferences(run, { reference: { build: 'old' } }, failures, () => worker);
    return [lettersOf(shrunk.steps), shrunk.minimal, shrunk.finding.difference.expected, notices.length];
  }

  it('shrinks a difference', async () => expect(await shrunkSteps('old')).toEqual(['c', true, 'true', 0]));

  it('leaves it whole if the command now starts another build', async () =>
    expect(await shrunkSteps('new')).toEqual(['xc', false, 'true', 1]));
});
