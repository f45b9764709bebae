import { describe, expect, it } from 'vitest';
import { NO_HANDLERS } from '../../../src-main/model/handler.ts';
import { ModelBuilder } from '../../../src-main/model/model-builder.ts';
import { isLegal } from '../../../src-main/plan/legality.ts';
import { checkStrategyName } from '../../../src-main/strategies/create-strategy.ts';
import { STRATEGY_NAMES } from '../../../src-main/strategies/strategy-names.ts';
import { SimulatedGui } from '../../support/simulated-gui.ts';
import { editor, EDITOR_HANDLERS } from '../../support/simulated-programs.ts';
import { simulate } from '../../support/simulated-run.ts';

const RULES = [
  { kind: 'requires', event: 'Help/About', anyOf: ['Text/type'] },
  { kind: 'not-directly-after', event: 'Edit/Undo', anyOf: ['Text/type'] },
  { kind: 'not-after', event: 'Text/type', anyOf: ['Edit/Copy'], until: ['Edit/Paste'] },
  { kind: 'at-most', event: 'Edit/Select all', times: 1 },
  { kind: 'only', event: 'Edit/Redo', position: 'last' },
];

describe.each(STRATEGY_NAMES)('%s', (name) => {
  it('obeys the design’s rules, exclusions and values', () => {
    const setting = {
      handlers: { ...EDITOR_HANDLERS, constants: ['secret'] },
      isExcluded: (id) => id === 'Search/Find',
      design: { rules: RULES, values: { 'Text/type': ['mine'] } },
      timeLeftMs: () => 8000,
    };
    const { log, sequences } = simulate(name, editor(), setting, { tests: 40 });
    expect(log.length).toBeGreaterThan(20);
    expect(sequences.filter((events) => !isLegal(events, RULES))).toEqual([]);
    expect(sequences.flat().filter((id) => id.includes('Find'))).toEqual([]);
    const typed = log.flatMap(({ steps }) => steps).filter(({ event }) => event === 'Text/type');
    expect(new Set(typed.map(({ value }) => value))).toEqual(new Set(['mine']));
  });

  it('gives the same tests for the same seed, and others for another', () => {
    const steps = (seed) =>
      simulate(
        name,
        editor(),
        { seed, handlers: EDITOR_HANDLERS, timeLeftMs: () => 0 },
        { tests: 12 },
      ).log.map((t) => t.steps);
    const first = steps(1);
    expect(steps(1)).toEqual(first);
    expect(steps(2)).not.toEqual(first);
  });

  it('starts with the events asked for first', () => {
    const { model } = simulate(name, editor(), { timeLeftMs: () => 0 }, { tests: 0 });
    const setting = {
      model,
      first: ['Help/About'],
      timeLeftMs: () => 0,
    };
    expect(simulate(name, editor(), setting, { tests: 1 }).sequences).toEqual([['Help/About']]);
  });

  it('ends at once when there is nothing to operate', () => {
    const setting = { model: new ModelBuilder(), handlers: NO_HANDLERS };
    expect(simulate(name, new SimulatedGui(() => ({}), []), setting).sequences.flat()).toEqual([]);
  });
});

it('names the strategies that there are when given another', () => {
  expect(() => checkStrategyName('adaptiv')).toThrow(
    expect.objectContaining({ name: 'UserError', remedy: expect.stringContaining('adaptive, arrays') }),
  );
});
