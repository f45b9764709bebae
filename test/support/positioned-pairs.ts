import type { TestResult } from '../../src-main/model/test.ts';
import type { Control } from './simulated-gui.ts';

const LENGTH = 10;

/** The pairs of (position, event) that some tests really performed, counted without the planner's help. */
export function performedPairs(results: TestResult[]): Set<string> {
  const pairs = new Set<string>();
  for (const { performed } of results) {
    const own = performed.filter(({ inserted }) => !inserted).slice(0, LENGTH);
    const cells = own.map(({ event }, position) => `${String(position)} ${event}`);
    for (const [at, later] of cells.entries())
      for (const earlier of cells.slice(0, at)) pairs.add(`${earlier}, ${later}`);
  }
  return pairs;
}

/** The pairs that any test could perform, from a search of every state. */
export function feasiblePairs<State>(start: State, controls: Control<State>[]): Set<string> {
  const pairs = new Set<string>();
  let cellsBefore = new Map([[JSON.stringify(start), new Set<string>()]]);
  for (let position = 0; position < LENGTH; position++) {
    const next: typeof cellsBefore = new Map();
    for (const [saved, earlier] of cellsBefore) {
      for (const { id, enabled, act } of controls) {
        const state = JSON.parse(saved) as State;
        if (enabled?.(state) === false) continue;
        act?.(state, undefined);
        const cell = `${String(position)} ${id}`;
        for (const each of earlier) pairs.add(`${each}, ${cell}`);
        const key = JSON.stringify(state);
        next.set(key, earlier.union(next.get(key) ?? new Set<string>()).add(cell));
      }
    }
    cellsBefore = next;
  }
  return pairs;
}
