import type { AssertedStep } from '../../model/check.ts';

export interface Recording {
  projectId: number;
  /** Of the design under which it was recorded; the newest when absent. */
  revisionId?: number | undefined;
  steps: AssertedStep[];
}
