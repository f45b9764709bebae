import type { Step } from '../../model/event.ts';

export interface Recording {
  projectId: number;
  /** Of the design under which it was recorded; the newest when absent. */
  revisionId?: number | undefined;
  steps: Step[];
}
