import { z } from 'zod';
import { replaySchema } from '../../files/replay-schema.ts';
import { testResult } from './test-schemas.ts';

/** The topic on which runs call for workers. */
export const RUNS = 'runs';
export const CALL_EVERY_MS = 1000;
/** A party that has been silent for this many calls is taken to be gone. It may join again. */
export const SILENT_CALLS = 5;
const MAX_SEATS = 256;
const MAX_NAME_LENGTH = 100;

/** All that a run may tell a worker about itself. The command, its environment and its grants are not among it. */
const terms = z.object({
  setUp: replaySchema.shape.setUp,
  exclude: z.array(z.string()).optional(),
  oracles: replaySchema.shape.oracles,
  coverage: z.boolean(),
});

export const rollCall = z.object({ run: z.uuid(), build: z.string(), terms, over: z.boolean().optional() });

/** A worker's reply to a roll call. With no seats, it says goodbye. */
export const presence = z.object({
  machine: z.uuid(),
  name: z.string().transform((name) => name.slice(0, MAX_NAME_LENGTH)),
  build: z.string(),
  seats: z.int().min(0).max(MAX_SEATS),
  /** The tickets of the tests that it is running. */
  working: z.array(z.int()).max(MAX_SEATS),
});

/** Tickets rise. An order ends any earlier one of its seat, and without a test does no more than that. */
export const order = z.object({
  seat: z.int(),
  ticket: z.int(),
  /** Checked at the seat, which can answer that it is malformed. */
  test: z.unknown().optional(),
  lastResultLost: z.boolean(),
});

const trouble = z.object({ cause: z.string(), remedy: z.string(), output: z.string().optional() });

export const SAME_VERSION = 'Use the same version of Rummage on every machine.';

export const answer = z.object({
  machine: z.uuid(),
  ticket: z.int(),
  outcome: z
    .union([z.object({ result: testResult }), trouble])
    .catch({ cause: 'Its result was malformed.', remedy: SAME_VERSION }),
});

export type Terms = z.infer<typeof terms>;
export type RollCall = z.infer<typeof rollCall>;
export type Presence = z.infer<typeof presence>;
export type Order = z.infer<typeof order>;
export type Answer = z.infer<typeof answer>;
