import { describe, expect, it } from 'vitest';
import { partitionOf } from '../../../src-main/strategies/partitions/default-partitions.ts';
import { feasiblePairs, performedPairs } from '../../support/positioned-pairs.ts';
import * as programs from '../../support/simulated-programs.ts';
import { simulate } from '../../support/simulated-run.ts';

const { editor, workflow, EDIT_EVENTS, JOB_EVENTS } = programs;
const pairsOf = (events) => ({ partitions: [{ ...partitionOf('p', events), strength: 2 }] });
const tuplesOf = ({ strategy }) => strategy.status().partitions[0].tuples;
const resultsOf = ({ log }) => log.map(({ result }) => result);
const FREE = ['Text/type', 'Edit/Select all', 'Help/About'];

describe('the feedback loop', () => {
  it('covers a strictly ordered partition with no written rule, and finds exactly what is feasible', () => {
    const run = simulate('arrays', workflow(), { design: pairsOf(JOB_EVENTS) });
    const feasible = feasiblePairs({ scope: 0 }, programs.JOB_CONTROLS).size;
    expect(tuplesOf(run)).toEqual({ total: 1620, feasible, covered: feasible });
    expect(performedPairs(resultsOf(run)).size).toBe(feasible);
    expect(run.strategy.status().tests).toEqual({ planned: run.log.length, left: 0 });
  });

  it('reaches 99% where availability depends on counts, and claims only what ran', () => {
    const run = simulate('arrays', editor(), { design: pairsOf(EDIT_EVENTS) });
    const controls = programs.EDITOR_CONTROLS.filter(({ id }) => EDIT_EVENTS.includes(id));
    const feasible = feasiblePairs(programs.newDocument(), controls).size;
    expect(tuplesOf(run).covered).toBe(performedPairs(resultsOf(run)).size);
    expect(tuplesOf(run).covered / feasible).toBeGreaterThanOrEqual(0.99);
    expect(tuplesOf(run).feasible).toBeGreaterThanOrEqual(feasible);
    expect(run.strategy.status().learned).toContainEqual({
      rule: { kind: 'requires', event: 'Edit/Paste', anyOf: ['Edit/Copy'] },
      evidence: expect.stringMatching(
        /^Edit\/Paste was unavailable in all \d+ cases without an earlier Edit\/Copy/,
      ),
      confirmed: true,
    });
  });

  it('puts an event that quits last', () => {
    const run = simulate('arrays', editor(), { design: pairsOf([...FREE, 'File/Quit']) });
    expect(run.sequences.filter((events) => events.slice(0, -1).includes('File/Quit'))).toEqual([]);
    expect(tuplesOf(run)).toMatchObject({ feasible: 45 * 9 + 9 * 3, covered: 45 * 9 + 9 * 3 });
  });

  it('covers the tuples behind a shallow failure', () => {
    const crashWhenEmpty = (document) => {
      if (document.edits === 0) throw new Error('empty');
    };
    const run = simulate('arrays', editor({ 'Help/About': { fatal: true, act: crashWhenEmpty } }), {
      design: pairsOf(FREE),
    });
    // Nothing can follow About at the first position, and every other pair can be had.
    expect(tuplesOf(run).covered).toBe(45 * 9 - 9 * 3);
    expect(run.failures).toContain('Error: empty');
  });

  it('counts an aggregate only when all its steps ran', () => {
    const steps = [{ event: 'Help/About' }, { event: 'Edit/Nothing' }];
    const partition = { ...partitionOf('p', ['Text/type']), strength: 1, length: 1 };
    partition.events.push({ name: 'broken', steps });
    expect(tuplesOf(simulate('arrays', editor(), { design: { partitions: [partition] } })).covered).toBe(1);
  });

  it('chooses a higher strength for a larger budget', () => {
    const strengthFor = (seconds) => {
      const setting = {
        design: { partitions: [partitionOf('p', FREE)] },
        timeLeftMs: () => seconds * 1000,
      };
      return simulate('arrays', editor(), setting, { tests: 0 }).strategy.status().partitions[0].strength;
    };
    expect(strengthFor(3)).toBe(2);
    expect(strengthFor(60)).toBeGreaterThan(3);
  });

  it('gives a heat map that adds up to the counts', () => {
    const run = simulate('arrays', workflow(), { design: pairsOf(JOB_EVENTS) }, { tests: 60 });
    const cells = run.strategy.heatMap('p').cells.flat();
    const sum = (key) => cells.reduce((total, cell) => total + cell[key], 0);
    const { total, feasible, covered } = tuplesOf(run);
    expect([sum('covered'), sum('missing'), sum('infeasible')]).toEqual([
      covered,
      feasible - covered,
      total - feasible,
    ]);
    expect(run.strategy.heatMap('other')).toBeUndefined();
  });

  it('resumes with its coverage, and starts a new run with only its rules', () => {
    const design = pairsOf(JOB_EVENTS);
    const first = simulate('arrays', workflow(), { design }, { tests: 80 });
    const again = { design, model: first.model, memory: JSON.parse(JSON.stringify(first.strategy.save())) };
    expect(tuplesOf(simulate('arrays', workflow(), { ...again, resume: true }, { tests: 0 }))).toEqual(
      tuplesOf(first),
    );

    const next = simulate('arrays', workflow(), again, { tests: 0 });
    expect(tuplesOf(next).covered).toBe(0);
    expect(next.strategy.status().learned.length).toBeGreaterThan(4);
    expect(next.strategy.status().learned.filter(({ confirmed }) => confirmed)).toEqual([]);
  });

  it('makes its own partitions, with one across them, when the design has none', () => {
    const { strategy } = simulate('arrays', editor(), {}, { tests: 5 });
    expect(strategy.status().partitions.map(({ name }) => name)).toContain('across partitions');
  });
});
