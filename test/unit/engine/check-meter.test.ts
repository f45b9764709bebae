import { expect, it } from 'vitest';
import { runVerdict } from '../../../src-main/bugs/run-verdict.ts';
import { CheckMeter } from '../../../src-main/engine/check-meter.ts';
import { ModelBuilder } from '../../../src-main/model/model-builder.ts';

const model = new ModelBuilder({
  windows: [],
  events: [{ id: 'Find/Next', reach: [{ event: 'Search' }] }],
  complete: true,
});
const asking = (name, tried) => ({
  tried,
  place: 'c.ts:1',
  asked: { [name]: { place: 'c.ts:2', found: false, needed: true } },
});

function metered(checks) {
  const meter = new CheckMeter(model, 1);
  meter.hear({ phase: 'testing', result: { checks } });
  return meter;
}

it('lets a built-in property go untried, unless the design names its events', () => {
  const meter = metered({ undo: { tried: 0, asked: {} } });
  expect([...meter.gaps()]).toEqual([]);
  expect([...meter.gaps({ undo: ['Back'] })]).toMatchObject([{ reason: 'unchecked' }]);
});

it('tells workers the way to what a check asked for, and does not pass one that was never tried', () => {
  const meter = metered({ finds: asking('Find/Next', 0) });
  expect(meter.weaving().ways).toEqual({ 'Find/Next': [{ event: 'Search' }] });
  expect([...meter.gaps()]).toMatchObject([{ reason: 'unchecked' }]);
});

it('leaves a run with bugs no verdict if a check names an unknown widget', () => {
  const gaps = [...metered({ counts: asking('Cuont', 3) }).gaps()];
  expect(gaps).toEqual([
    { reason: 'broken-check', explanation: expect.stringContaining('c.ts:2: No test has seen "Cuont"') },
  ]);
  const facts = {
    state: 'finished',
    totals: { tests: 1, events: 1 },
    notRetried: [],
    bugs: [{ status: 'new' }],
  };
  expect(runVerdict({ ...facts, gaps }).kind).toBe('inconclusive');
});
