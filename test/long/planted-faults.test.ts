import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, describe, expect, it } from 'vitest';
import { signatureOf } from '../../src-main/bugs/cause.ts';
import { recordBaseline } from '../../src-main/engine/baseline/state-oracle.ts';
import { expectationOf, writeReplayFile } from '../../src-main/files/replay-file.ts';
import { DEFAULT_ORACLES } from '../../src-main/model/finding.ts';
import { ModelBuilder } from '../../src-main/model/model-builder.ts';
import { programFrom } from '../../src-main/model/program.ts';
import { LocalWorkers } from '../../src-main/workers/local/local-workers.ts';
import { compare, shrinkFirstFinding, stateContext } from '../support/bare-contexts.ts';
import { PLANTED, doodleWith } from '../support/planted-faults.ts';
import { rummage } from '../support/rummage.ts';

const folder = mkdtempSync(join(tmpdir(), 'planted'));
afterAll(() => rmSync(folder, { recursive: true }));

const asStep = (step) => (typeof step === 'string' ? { event: step } : step);

function settingsFor(faults) {
  const oracles = { ...DEFAULT_ORACLES, hangMs: 1500 };
  return { program: programFrom(doodleWith(faults), folder), setUp: [], oracles, coverage: false };
}

describe('each planted fault', () => {
  const settings = settingsFor(Object.keys(PLANTED));
  const executor = new LocalWorkers(settings, 1);
  const model = new ModelBuilder();
  afterAll(() => executor.close());

  it.each(Object.entries(PLANTED))(
    'is seen once and shrinks to its shortest: %s',
    async (name, [shortest, signature]) => {
      const steps = ['Ink/Red', ...shortest].map(asStep);
      const result = await executor.run({ steps, lingerMs: 10_000 });
      model.absorb(result);
      expect(result.findings.map(signatureOf)).toEqual([expect.stringMatching(signature)]);

      const shrunk = await shrinkFirstFinding(executor, model, steps, result);
      expect(shrunk).toMatchObject({
        minimal: true,
        steps: shortest.map((step) => ({ event: asStep(step).event })),
      });
      const replay = { ...settings, steps: shrunk.steps, expected: expectationOf(shrunk.finding) };
      writeReplayFile(join(folder, 'replays', `${name}.replay.json`), replay);
    },
  );

  it('replays from its file alone', async () => {
    const { status, json } = await rummage(folder, 'replay', '--json', '--workers', '1', 'replays');
    expect(json.replays).toMatchObject(Object.keys(PLANTED).map(() => ({ reproduced: true })));
    expect(status).toBe(1);
  });
});

it('the state oracle sees a wrong state and a wrong drawing, and nothing else', async () => {
  async function on(faults, work) {
    const executor = new LocalWorkers(settingsFor(faults), 1);
    return work(stateContext(executor, folder)).finally(() => executor.close());
  }
  const tests = [['Ink/Red', 'Canvas/drag', 'Edit/Undo'], ['View/Grid'], ['View/Brush', 'Toolbar/Zoom in']];
  await on([], (context) =>
    recordBaseline(
      tests.map((steps) => steps.map(asStep)),
      context,
    ),
  );
  const { failures } = await on(['state', 'drawing'], (context) => compare([], context));
  const shown = { referenceFrame: expect.any(String) };
  expect(failures.map(({ finding }) => finding.difference)).toMatchObject([
    { widget: 'Edit/Copy', property: 'enabled', expected: 'true', actual: 'false', ...shown },
    { widget: 'Canvas', property: 'pixels', ...shown },
  ]);
});
