import type { Allows } from './basics/row.ts';
import type { TupleSpace } from './basics/tuple-space.ts';

/** What a set of rows must achieve. */
export interface Goal {
  space: TupleSpace;
  /** Flags the tuples to cover. Some allowed row holds each of them. */
  wanted: Uint8Array;
  allows: Allows;
}
