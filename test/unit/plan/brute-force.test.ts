import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { brokenRule, impossibleEvents, isLegal } from '../../../src-main/plan/legality.ts';
import { planPartition } from '../../../src-main/plan/plan-partition.ts';
import { plainEvent } from '../../../src-main/plan/rule-automaton.ts';
import { TupleCoverage } from '../../../src-main/plan/tuple-coverage.ts';
import { keepsRule, tuplesOf } from '../../support/array-checker.ts';
import { missingTuples } from './missing-tuples.ts';

const IDS = ['a', 'b', 'c', 'd'];
const name = fc.constantFrom(...IDS, 'both');
const names = fc.uniqueArray(name, { minLength: 1, maxLength: 2 });
const rule = fc.oneof(
  fc.record({ kind: fc.constant('requires'), event: name, anyOf: names }),
  fc.record({ kind: fc.constant('not-directly-after'), event: name, anyOf: names }),
  fc.record({
    kind: fc.constant('not-after'),
    event: name,
    anyOf: names,
    until: fc.uniqueArray(name, { maxLength: 2 }),
  }),
  fc.record({ kind: fc.constant('at-most'), event: name, times: fc.integer({ min: 0, max: 3 }) }),
  fc.record({ kind: fc.constant('only'), event: name, position: fc.constantFrom('first', 'last') }),
);
const rules = fc.array(rule, { maxLength: 5, size: 'max' });
const aggregate = fc
  .array(fc.constantFrom(...IDS), { minLength: 1, maxLength: 3 })
  .map((ids) => ({ name: 'both', steps: ids.map((event) => ({ event })) }));
const nesting = (both) => ({
  name: 'outer',
  steps: [{ event: 'a' }, ...both.steps],
  inner: [{ name: 'both', first: 1, last: both.steps.length }],
});
const partition = fc
  .record({
    events: aggregate.chain((both) =>
      fc.shuffledSubarray([...IDS.map(plainEvent), both, nesting(both)], { minLength: 1, maxLength: 4 }),
    ),
    strength: fc.integer({ min: 1, max: 3 }),
    length: fc.integer({ min: 3, max: 5 }),
  })
  .map((fields) => ({ name: 'random', focus: [], ...fields }));

function everyRow({ events, length }) {
  if (length === 0) return [[]];
  return everyRow({ events, length: length - 1 }).flatMap((row) =>
    events.map((_, symbol) => [...row, symbol]),
  );
}

const sequenceOf = (row, { events }) => row.map((symbol) => events[symbol]);
const keepsAll = (row, partition, rules) =>
  rules.every((rule) => keepsRule(sequenceOf(row, partition), rule));
const legalRows = (partition, rules) => everyRow(partition).filter((row) => keepsAll(row, partition, rules));
const tuplesIn = (rows, strength) => new Set(rows.flatMap((row) => tuplesOf(row, strength)));
const check = (numRuns, ...parts) => fc.assert(fc.property(...parts), { seed: 1, numRuns });

describe('against brute force', () => {
  it('judges every row as the definitions do', () => {
    check(100, partition, rules, (partition, rules) => {
      const legal = everyRow(partition).filter((row) => isLegal(sequenceOf(row, partition), rules));
      expect(legal).toEqual(legalRows(partition, rules));
    });
  });

  it('names the first move that breaks a rule', () => {
    check(300, fc.array(fc.constantFrom(...IDS)), rules, (ids, rules) => {
      const broken = brokenRule(ids, rules);
      const upTo = (end) => ids.slice(0, end).map(plainEvent);
      expect(rules.every((rule) => keepsRule(upTo(broken?.index), rule))).toBe(true);
      if (broken) expect(keepsRule(upTo(broken.index + 1), broken.rule)).toBe(false);
    });
  });

  it('finds exactly the feasible tuples and the impossible events', () => {
    check(200, partition, rules, (partition, rules) => {
      const legal = legalRows(partition, rules);
      const eventNames = partition.events.map((event) => event.name);
      const missing = missingTuples(new TupleCoverage(partition, rules));
      expect(missing.sort()).toEqual([...tuplesIn(legal, partition.strength)].sort());
      expect(impossibleEvents(partition, rules).map(({ event }) => event)).toEqual(
        eventNames.filter((_, symbol) => !legal.some((row) => row.includes(symbol))),
      );
    });
  });

  it('explains every infeasible tuple, by rules that are enough and all needed', () => {
    check(100, partition, rules, (partition, rules) => {
      const coverage = new TupleCoverage(partition, rules);
      const groups = coverage.explain();
      const { total, feasible } = coverage.counts;
      expect(groups.reduce((sum, { count }) => sum + count, 0)).toBe(total - feasible);
      for (const { rules: blamed, example } of groups) {
        const holders = everyRow(partition).filter((row) =>
          example.every(({ position, event }) => partition.events[row[position]].name === event),
        );
        const isPossible = (some) => holders.some((row) => keepsAll(row, partition, some));
        expect(isPossible(blamed)).toBe(false);
        for (const index of blamed.keys()) expect(isPossible(blamed.toSpliced(index, 1))).toBe(true);
      }
    });
  });

  it('plans legal rows that cover every feasible tuple', () => {
    check(150, partition, rules, fc.nat(), (partition, rules, seed) => {
      const rows = planPartition(partition, rules, { seed });
      const { strength } = partition;
      expect(rows.every((row) => keepsAll(row, partition, rules))).toBe(true);
      expect(tuplesIn(rows, strength)).toEqual(tuplesIn(legalRows(partition, rules), strength));
    });
  });

  it('covers a focus at its own strength, with help from events outside it', () => {
    check(60, partition, rules, (plain, rules) => {
      const events = plain.events.slice(0, 2).map((event) => event.name);
      const partition = { ...plain, strength: 2, focus: [{ events, strength: 3 }] };
      const rows = planPartition(partition, rules, { seed: 1, effort: 'quick' });
      const legal = legalRows(partition, rules);
      const focused = (some) => [...tuplesIn(some, 3)].filter((tuple) => !/:[2-9]/.test(tuple)).sort();
      expect(rows.every((row) => keepsAll(row, partition, rules))).toBe(true);
      expect(focused(rows)).toEqual(focused(legal));
      expect(tuplesIn(rows, 2)).toEqual(tuplesIn(legal, 2));
    });
  });
});
