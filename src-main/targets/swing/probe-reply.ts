import type { Rect } from '../../model/geometry.ts';
import type { ProbeHits } from '../../model/test.ts';
import type { Handle } from '../../model/widget.ts';

/** Some of a widget's or window's properties, under the names that `model/widget.ts` gives them. */
export interface Properties {
  handle: Handle;
  children?: Handle[];
}

export interface Thrown {
  message: string;
  stack: string;
}

/** Everything that the probe can say. Each request is answered with the part that concerns it. */
export interface ProbeReply {
  /** The probe's own stack, if it failed. */
  failure?: string;

  windows?: Handle[];
  /** What stays the same, for each widget seen for the first time. */
  traits?: Properties[];
  /** All the rest, for each widget in which some of it changed. */
  states?: Properties[];
  isJavaFx?: true;
  typed?: string;
  finished?: boolean;
  unfinished?: string[];
  /** How many of the processes that this JVM started are running. */
  childProcesses?: number;
  errors?: Thrown[];
  /** The failures of background tasks that the program has not read, and now never will. */
  unread?: Thrown[];
  hang?: { deadlocked: boolean; dump: string };
  hits?: ProbeHits[];
  /** The classes loaded since the last reply that JaCoCo could not instrument. */
  unmeasured?: { name: string; cause: string }[];
  /** As `file:` URLs. */
  locations?: string[];

  area?: Rect;
  obstacle?: string;
  isOutOfView?: boolean;
  row?: number;
  column?: number;

  /** Why the program could not be stopped for a restart. */
  refusal?: string;
}
