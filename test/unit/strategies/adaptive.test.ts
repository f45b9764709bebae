import { describe, expect, it } from 'vitest';
import { NO_HANDLERS } from '../../../src-main/model/handler.ts';
import { ModelBuilder } from '../../../src-main/model/model-builder.ts';
import { partitionOf } from '../../../src-main/strategies/partitions/default-partitions.ts';
import { SimulatedGui } from '../../support/simulated-gui.ts';
import { calculator, counter, editor, EDITOR_CONTROLS, lock } from '../../support/simulated-programs.ts';
import { simulate, simulateBudget } from '../../support/simulated-run.ts';

const SEEDS = [1, 2, 3, 4, 5];
const performedIn = ({ log }) => log.flatMap(({ result }) => result.performed);
const usesOf = (run, id) => performedIn(run).filter(({ event }) => event === id).length;

describe('the adaptive strategy', () => {
  it('needs no model: it finds and operates every event', () => {
    const run = simulate('adaptive', editor(), { model: new ModelBuilder() }, { tests: 20 });
    expect(new Set(performedIn(run).map(({ event }) => event))).toEqual(
      new Set(EDITOR_CONTROLS.map(({ id }) => id)),
    );
  });

  it('follows new code to a failure that needs four events in a row, which the monkey misses', () => {
    const finds = (name) =>
      SEEDS.filter(
        (seed) =>
          simulate(name, lock(40, [31, 7, 23, 15], true), { seed }, { ms: 60_000 }).failures.length > 0,
      );
    expect(finds('adaptive').length).toBeGreaterThanOrEqual(4);
    expect(finds('monkey')).toEqual([]);
  });

  it('finds a failure behind another at the same button, and does not dwell on either', () => {
    const act = ({ found }) => {
      if (found === '-1') throw new RangeError('negative');
      if (Number.isNaN(Number(found))) throw new TypeError('not a number');
    };
    const runWith = (tuning) =>
      simulate('adaptive', editor({ 'Find/OK': { act, fatal: true } }), { tuning }, { tests: 80 });
    const cutShort = ({ log }) =>
      log.slice(40).filter(({ steps, result }) => result.outcomes.length < steps.length - 1).length;
    const run = runWith({});
    expect(new Set(run.failures)).toEqual(new Set(['RangeError: negative', 'TypeError: not a number']));
    expect(cutShort(run)).toBeLessThan(cutShort(runWith({ caution: 0 })) * 0.6);
  });

  it('begins most tests by opening a file, once it knows how', () => {
    const model = new ModelBuilder();
    simulate('adaptive', editor(), { model }, { tests: 20 });
    const opening = [{ event: 'Find/Text/type', value: 'a file' }, { event: 'Find/OK' }];
    model.get('Find/OK').openings = [opening];
    const { log } = simulate('adaptive', editor(), { model }, { tests: 30 });
    const opened = log.filter(({ steps }) => steps[0]?.value === 'a file');
    expect(opened.length).toBeGreaterThan(5);
    expect(opened.length).toBeLessThan(log.length);
  });

  it('types the program’s own constants', () => {
    const run = simulate(
      'adaptive',
      editor(),
      { handlers: { ...NO_HANDLERS, constants: ['xyzzy'] } },
      { tests: 15 },
    );
    expect(performedIn(run).map(({ value }) => value)).toContain('xyzzy');
  });

  it('gives a slow event fewer turns, and quits only at the end of a test', () => {
    const controls = [
      { id: 'slow', ms: 2000 },
      { id: 'quit', quits: true },
      ...[...'abcdefghijklmnop'].map((id) => ({ id })),
    ];
    const run = simulate('adaptive', new SimulatedGui(() => ({}), controls), {}, { tests: 60 });
    expect(usesOf(run, 'slow')).toBeLessThan(usesOf(run, 'a') / 10);
    expect(run.sequences.filter((events) => events.slice(0, -1).includes('quit'))).toEqual([]);
  });

  it('spends its turns where seldom-run code is', () => {
    const plain = Array.from({ length: 60 }, (_, index) => ({ id: `plain ${index}` }));
    let branch = 0;
    const gui = new SimulatedGui(() => ({}), [...plain, { id: 'rich', act: () => String(branch++) }]);
    const run = simulate('adaptive', gui, {}, { tests: 10 });
    expect(usesOf(run, 'rich')).toBeGreaterThan(2 * usesOf(run, 'plain 0'));
  });

  it('meets a crash that needs three keys straight after Clear, on a keypad that must first be shown', () => {
    const faults = [1, 2, 3, 4, 5, 6].map((n) => [`Function ${n}`, 'Function 20']);
    const finds = (name) =>
      [1, 2, 3].filter(
        (seed) => simulateBudget(name, calculator(faults), 60_000, { seed }).failures.size > 0,
      );
    expect(finds('adaptive').length).toBeGreaterThanOrEqual(2);
  });

  it.each(SEEDS)('finds what needs twenty counts in a few slow starts, with seed %i', (seed) => {
    expect(simulateBudget('adaptive', counter(7, { startMs: 3800 }), 14_000, { seed }).failures.size).toBe(1);
  });

  it('draws with the tool that a command chose, selects before a command, and undoes after it', () => {
    const command = (id) => ({
      id,
      act(state) {
        const { last } = state;
        state.last = id;
        return last === 'Select all' ? ' selection ' : '';
      },
    });
    const controls = [
      ...Array.from({ length: 300 }, (_, n) => command(`Command ${n}`)),
      command('Select all'),
      { id: 'Undo', act: ({ last }) => `undo ${last}` },
      { id: 'Canvas', role: 'canvas', gesture: 'drag', act: ({ last }) => `draw ${last}` },
    ];
    const commandsMet = (tuning) => {
      const gui = new SimulatedGui(() => ({}), controls, { hasCoverage: false });
      simulateBudget('adaptive', gui, 30_000, { tuning });
      return [' draw ', ' selection ', ' undo '].map(
        (what) => [...gui.covered].filter((id) => id.includes(what)).length,
      );
    };
    expect(Math.min(...commandsMet({}))).toBeGreaterThan(2 * Math.max(...commandsMet({ documentTests: 0 })));
  });

  it('plans no step for a widget that an earlier step has taken away', () => {
    const exists = ({ isClosed }) => !isClosed;
    const controls = [
      { id: 'Panel/Close', exists, act: (state) => void (state.isClosed = true) },
      ...[...'abcd'].flatMap((id) => [{ id }, { id: `Panel/${id}`, exists }]),
    ];
    const missing = (foresight) =>
      simulate(
        'adaptive',
        new SimulatedGui(() => ({}), controls),
        { tuning: { foresight, arrays: 0 } },
        { tests: 10 },
      )
        .log.flatMap(({ result }) => result.outcomes)
        .filter((outcome) => outcome !== 'done').length;
    expect(missing(1)).toBe(0);
    expect(missing(0)).toBeGreaterThan(20);
  });

  it('keeps a step that has crashed the program for the end of a test', () => {
    const act = () => {
      throw new Error('crash');
    };
    const run = simulate(
      'adaptive',
      editor({ 'Help/About': { act, fatal: true } }),
      { tuning: { arrays: 0 } },
      { tests: 40 },
    );
    expect(run.sequences.filter((events) => events.slice(0, -1).includes('Help/About'))).toEqual([]);
  });

  it('covers the design’s partitions before it searches', () => {
    const partitions = [{ ...partitionOf('p', ['Text/type', 'Help/About']), strength: 2 }];
    const { log, strategy } = simulate('adaptive', editor(), { design: { partitions } }, { tests: 20 });
    const origins = log
      .map(({ origin }) => origin)
      .filter((origin) => !['explore', 'every event'].includes(origin));
    expect(origins.slice(0, 6)).toEqual(Array(6).fill('p'));
    expect(origins.at(-1)).not.toBe('p');
    expect(strategy.status().partitions[0].tuples).toEqual({ total: 180, feasible: 180, covered: 180 });
  });

  it('raises the strength of a partition that it has covered, and resumes there', () => {
    const gui = () => lock(2, [9], false);
    const first = simulate('adaptive', gui(), {}, { tests: 100 });
    const { partitions } = first.strategy.status();
    expect(partitions[0].strength).toBe(3);
    const memory = JSON.parse(JSON.stringify(first.strategy.save()));
    const resumed = simulate('adaptive', gui(), { model: first.model, memory, resume: true }, { tests: 0 });
    expect(resumed.strategy.status().partitions).toEqual(partitions);
  });

  it('builds on what an earlier run found', () => {
    const gui = () => lock(12, [7, 3, 9, 1, 5, 8, 2, 4], true);
    const depth = ({ log }) =>
      Math.max(
        ...log.flatMap(({ result }) => result.hits.map(({ id }) => Number(/opened (\d)/.exec(id)?.[1] ?? 0))),
      );
    const gains = SEEDS.map((seed) => {
      const { model, strategy } = simulate('adaptive', gui(), { seed }, { ms: 30_000 });
      const next = (memory) => simulate('adaptive', gui(), { model, memory, seed: seed + 10 }, { tests: 15 });
      return depth(next(strategy.save())) - depth(next(undefined));
    });
    expect(gains.filter((gain) => gain > 0).length).toBeGreaterThanOrEqual(4);
  });
});
