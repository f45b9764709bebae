import { FREE } from '../../../src-main/plan/basics/row.ts';
import type { TupleCoverage } from '../../../src-main/plan/tuple-coverage.ts';

/** The feasible tuples that have not run, each as `position:symbol,…`. */
export function missingTuples({ layers }: TupleCoverage): string[] {
  return layers.flatMap(({ layer, missing }) =>
    [...missing.keys()]
      .filter((tuple) => missing[tuple] === 1)
      .map((tuple) => layer.toPartition(layer.space.templateOf(tuple)))
      .map((row) =>
        row.flatMap((symbol, position) => (symbol === FREE ? [] : `${position}:${symbol}`)).join(),
      ),
  );
}
