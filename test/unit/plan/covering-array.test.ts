import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { UserError } from '../../../src-main/model/user-error.ts';
import { coveringArray } from '../../../src-main/plan/covering-array.ts';
import { isCoveringArray, tuplesOf } from '../../support/array-checker.ts';

const plan = (strength, length, symbols, options = {}) =>
  coveringArray({ strength, length, symbols, seed: 1, ...options });

// The search under the projective group takes seconds, and many more on a loaded machine.
describe('coveringArray', { timeout: 180_000 }, () => {
  it('covers every tuple of any small shape', () => {
    const shape = fc
      .record({
        strength: fc.integer({ min: 1, max: 6 }),
        spare: fc.integer({ min: 0, max: 6 }),
        symbols: fc.integer({ min: 1, max: 7 }),
        seed: fc.nat(),
      })
      .map(({ spare, ...rest }) => ({ ...rest, length: rest.strength + spare, effort: 'quick' }))
      .filter(({ strength, symbols }) => symbols ** strength <= 130);
    fc.assert(
      fc.property(shape, (shape) => isCoveringArray(coveringArray(shape), shape)),
      { seed: 1, numRuns: 50 },
    );
  });

  it.each([
    ['a prime field', 3, 10, 11, 1331],
    ['an extension field', 2, 10, 27, 729],
    ['the extra position of an even field', 3, 10, 8, 512],
    ['sums, with no field', 3, 4, 6, 216],
    ['a larger field with symbols dropped', 2, 10, 35, 1345],
    ['a hash family', 3, 20, 7, 679],
    ['a hash family with shared rows', 3, 10, 4, 112],
    ['a cyclic group', 2, 10, 6, 52],
    ['the projective group', 4, 10, 6, 2850],
  ])('is small through %s', (_, strength, length, symbols, most) => {
    const rows = plan(strength, length, symbols);
    expect(rows.length).toBeLessThanOrEqual(most);
    expect(isCoveringArray(rows, { strength, length, symbols })).toBe(true);
  });

  it('depends on the seed and nothing else', () => {
    expect(plan(2, 8, 6)).toEqual(plan(2, 8, 6));
    expect(plan(2, 8, 6)).not.toEqual(plan(2, 8, 6, { seed: 2 }));
  });

  it('puts next, at every point, a row that adds the most', () => {
    const rows = plan(3, 7, 3).map((row) => tuplesOf(row, 3));
    const seen = new Set();
    rows.forEach((tuples, index) => {
      const gains = rows.slice(index).map((later) => later.filter((tuple) => !seen.has(tuple)).length);
      expect(gains[0]).toBe(Math.max(...gains));
      for (const tuple of tuples) seen.add(tuple);
    });
  });

  it('does not start with rows of one repeated symbol', () => {
    for (const strength of [1, 2, 3]) {
      for (const row of plan(strength, 10, 11).slice(0, 11)) expect(new Set(row).size).toBeGreaterThan(2);
    }
  });

  it('refuses a shape past the tuple limit, with its size and ways to shrink it', () => {
    expect(() => plan(5, 10, 20)).toThrow(
      expect.objectContaining({
        message: expect.stringContaining('806,400,000 tuples'),
        remedy: 'Use strength 3, or at most 9 events in a partition.',
      }),
    );
  });

  it.each([
    [0, 5, 3],
    [7, 10, 2],
    [3, 2, 3],
    [2, 5, 0],
    [2, 5.5, 3],
    [2, NaN, 3],
    [2, 1e9, 3],
    [6, 6, 12],
    [6, 1000, 1_000_000],
  ])('refuses strength %d, length %d, %d symbols', (...shape) => {
    expect(() => plan(...shape)).toThrow(UserError);
  });
});
