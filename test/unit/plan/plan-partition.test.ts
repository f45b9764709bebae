import { describe, expect, it } from 'vitest';
import { chooseStrength, estimateRows } from '../../../src-main/plan/choose-strength.ts';
import { coveringArray } from '../../../src-main/plan/covering-array.ts';
import { planPartition } from '../../../src-main/plan/plan-partition.ts';
import { TupleCoverage } from '../../../src-main/plan/tuple-coverage.ts';
import { keepsRule } from '../../support/array-checker.ts';
import { numberedPartition, ruleOfEachKind } from '../../support/partitions.ts';

const partition = numberedPartition({ strength: 2, length: 10, symbols: 11 });
const rules = ruleOfEachKind();

function expectWhole(rows, partition, rules, coverage = new TupleCoverage(partition, rules)) {
  for (const row of rows) {
    const sequence = row.map((symbol) => partition.events[symbol]);
    expect(rules.filter((rule) => !keepsRule(sequence, rule))).toEqual([]);
    coverage.record(row);
  }
  expect(coverage.counts.covered).toBe(coverage.counts.feasible);
}

describe('planPartition', () => {
  it('gives the optimal array when no rule is about its events', () => {
    const elsewhere = [{ kind: 'at-most', event: 'other', times: 1 }];
    expect(planPartition(partition, elsewhere, { seed: 1 })).toHaveLength(121);
  });

  it.each([...rules.map((rule) => [rule.kind, [rule]]), ['all five kinds', rules]])(
    'stays near that size under %s',
    (_, rules) => {
      const rows = planPartition(partition, rules, { seed: 1, effort: 'quick' });
      expect(rows.length).toBeLessThanOrEqual(160);
      expectWhole(rows, partition, rules);
    },
  );

  it('plans when every event is limited, so that none is free to fill a row', () => {
    const many = numberedPartition({ strength: 2, length: 8, symbols: 16 });
    const once = many.events.map(({ name }) => ({ kind: 'at-most', event: name, times: 1 }));
    expect(new TupleCoverage(many, once).counts.feasible).toBe(28 * 16 * 15);
    expectWhole(planPartition(many, once, { seed: 1, effort: 'quick' }), many, once);
  });

  it('gives no rows when no row is legal', () => {
    const few = numberedPartition({ strength: 2, length: 4, symbols: 3 });
    const once = few.events.map(({ name }) => ({ kind: 'at-most', event: name, times: 1 }));
    expect(planPartition(few, once, { seed: 1 })).toEqual([]);
  });

  it('tops up what did not run, and leaves the record alone', () => {
    const covered = new TupleCoverage(partition, rules);
    const first = planPartition(partition, rules, { seed: 1, effort: 'quick' });
    first.forEach((row, index) =>
      covered.record(
        row,
        row.map((_, position) => index % 20 !== position),
      ),
    );
    const before = covered.counts;
    const more = planPartition(partition, rules, { seed: 2, covered, effort: 'quick' });
    expect(covered.counts).toEqual(before);
    expect(more.length).toBeLessThan(first.length / 2);
    expectWhole(more, partition, rules, covered);
  });

  it('obeys its own rules, whichever the record has', () => {
    const covered = new TupleCoverage(partition, []);
    expectWhole(planPartition(partition, rules, { seed: 1, covered, effort: 'quick' }), partition, rules);
  });

  it('gives the next rows only, clear of those that are pending', () => {
    const pending = planPartition(partition, rules, { seed: 1, limit: 3 });
    const next = planPartition(partition, rules, { seed: 1, limit: 3, pending });
    const coverage = new TupleCoverage(partition, rules);
    expect([...pending, ...next].map((row) => coverage.record(row))).toEqual(Array(6).fill(45));
  });
});

describe('chooseStrength', () => {
  it.each([
    [5, 2],
    [121, 2],
    [1330, 2],
    [1331, 3],
    [Infinity, 4],
  ])('with %d tests for 11 events picks %d', (tests, strength) => {
    expect(chooseStrength(partition, tests)).toBe(strength);
  });

  it('never passes the length', () => {
    expect(chooseStrength({ ...partition, length: 2 }, Infinity)).toBe(2);
  });

  it.each([
    [2, 10, 14],
    [2, 12, 5],
    [3, 10, 6],
    [3, 12, 7],
  ])('rests on a close estimate for strength %d, length %d, %d symbols', (strength, length, symbols) => {
    const shape = { strength, length, symbols };
    const ratio = estimateRows(shape) / coveringArray({ ...shape, seed: 1, effort: 'quick' }).length;
    expect(ratio).toBeGreaterThan(0.9);
    expect(ratio).toBeLessThan(1.35);
  });
});
