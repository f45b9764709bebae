import { describe, expect, it } from 'vitest';
import { TupleCoverage } from '../../../src-main/plan/tuple-coverage.ts';
import { numberedPartition } from '../../support/partitions.ts';
import { missingTuples } from './missing-tuples.ts';

const pairs = numberedPartition({ strength: 2, length: 3, symbols: 3 });
const neverAfter = { kind: 'not-after', event: 'e1', anyOf: ['e0'], until: [] };

describe('TupleCoverage', () => {
  it('counts only the positions that ran', () => {
    const coverage = new TupleCoverage(pairs, []);
    expect(coverage.record([0, 1, 2], [true, false, true])).toBe(1);
    expect(coverage.record([0, 1])).toBe(1);
    expect(coverage.record([0, 1, 2])).toBe(1);
    expect(coverage.counts).toEqual({ total: 27, feasible: 27, covered: 3 });
  });

  it('keeps what ran when the rules change, even if they forbid it', () => {
    const coverage = new TupleCoverage(pairs, []);
    coverage.record([0, 1]);
    coverage.setRules([neverAfter]);
    expect(coverage.counts).toEqual({ total: 27, feasible: 25, covered: 1 });
    coverage.setRules([]);
    expect(coverage.counts).toEqual({ total: 27, feasible: 27, covered: 1 });
  });

  it('blames a rule that only an event outside the partition could meet', () => {
    const rule = { kind: 'requires', event: 'e2', anyOf: ['elsewhere'] };
    const example = [
      { position: 0, event: 'e0' },
      { position: 1, event: 'e2' },
    ];
    expect(new TupleCoverage(pairs, [rule]).explain()).toEqual([{ rules: [rule], count: 15, example }]);
  });

  it.each([2, 3])('maps ordered pairs at strength %d', (strength) => {
    const coverage = new TupleCoverage({ ...pairs, strength }, [neverAfter]);
    coverage.record([2, 2, 2]);
    coverage.record([1, 0, 0]);
    const { cells } = coverage.pairs();
    expect(cells[2][2]).toEqual({ state: 'covered', total: 3, feasible: 3, covered: 3 });
    expect(cells[1][0]).toEqual({ state: 'missing', total: 3, feasible: 3, covered: 2 });
    expect(cells[0][1]).toEqual({ state: 'infeasible', total: 3, feasible: 0, covered: 0 });
  });

  it('adds the tuples of a focus', () => {
    const coverage = new TupleCoverage({ ...pairs, focus: [{ events: ['e0', 'e2'], strength: 3 }] }, []);
    expect(coverage.record([0, 2, 0])).toBe(4);
    expect(coverage.record([1, 1, 1])).toBe(3);
    expect(coverage.counts.total).toBe(27 + 8);
  });

  it('comes back from JSON, but only for the same partition', () => {
    const triples = numberedPartition({ strength: 3, length: 5, symbols: 3 });
    const coverage = new TupleCoverage(triples, [neverAfter]);
    coverage.record([1, 2, 0, 0, 2]);
    const saved = JSON.parse(JSON.stringify(coverage.save()));
    const restored = new TupleCoverage(triples, [neverAfter], saved);
    expect(missingTuples(restored)).toEqual(missingTuples(coverage));
    expect([restored.counts, restored.pairs()]).toEqual([coverage.counts, coverage.pairs()]);
    const reordered = { ...triples, events: triples.events.toReversed() };
    expect(new TupleCoverage(reordered, [], saved).counts.covered).toBe(0);
  });
});
