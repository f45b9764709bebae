import { z } from 'zod';
import { replaySchema } from '../../files/replay-schema.ts';
import { testCase, testResult } from '../../model/test-schema.ts';

/** The topic on which runs announce themselves. */
export const RUNS = 'runs';
export const ANNOUNCE_EVERY_MS = 1000;
/** Whatever has been missing for this many announcements is taken to be gone. A machine may join again. */
export const MAX_MISSED = 5;
export const SAME_VERSION = 'Use the same version of Rummage on every machine.';
const MAX_SLOTS = 256;
const MAX_NAME_LENGTH = 100;

/** All that a run may tell a worker about itself. The command, its environment and its grants are not among it. */
const sharedSettings = z.object({
  setUp: replaySchema.shape.setUp,
  exclude: z.array(z.string()).optional(),
  oracles: replaySchema.shape.oracles,
  coverage: z.boolean(),
});

export const announcement = z.object({
  run: z.uuid(),
  build: z.string(),
  settings: sharedSettings,
  over: z.boolean().optional(),
});

/** A run no longer wants the result of this job. */
export const cancellation = z.object({ jobId: z.string() });
export const CANCELLATIONS = 'cancellations';

const userError = z.object({ cause: z.string(), remedy: z.string(), output: z.string().optional() });

/** A machine's reply to an announcement. With no slots, it says goodbye. */
export const presence = z.object({
  machine: z.uuid(),
  name: z.string().transform((name) => name.slice(0, MAX_NAME_LENGTH)),
  build: z.string(),
  slots: z.int().min(0).max(MAX_SLOTS),
  /** Why it can run no more tests. */
  failure: userError.optional(),
});

/** A job's data. */
export const testRequest = z.object({
  test: testCase,
  /** How many results the run has missed so far. Workers tell of an event or a line only once, unless this rises. */
  resultsLost: z.int(),
});

/** A job's return value. `lost` is a `WorkerLostError`. */
export const testReply = z.union([
  z.object({ machine: z.uuid(), result: testResult }),
  z.object({ lost: userError, step: z.int().nonnegative().optional() }),
]);

export type SharedSettings = z.infer<typeof sharedSettings>;
export type Announcement = z.infer<typeof announcement>;
export type Presence = z.infer<typeof presence>;
export type TestRequest = z.infer<typeof testRequest>;
export type TestReply = z.infer<typeof testReply>;
