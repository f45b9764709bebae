import { z } from 'zod';
import { trial } from '../model/check-schema.ts';
import { step as anyStep } from '../model/event-schema.ts';
import { failureKind, HOUR_MS, oracleSettings } from '../model/finding-schema.ts';
import { TOOLKIT_NAMES } from '../model/program.ts';
import { MAX_STEPS } from '../model/test-schema.ts';

export const REPLAY_FORMAT = 'rummage-replay';
export const REPLAY_VERSION = 2;

const word = z.string().refine((text) => !text.includes('\0'), 'holds a NUL character');
const duration = z.number().positive().max(HOUR_MS);
const variable = z.string().regex(/^[^=\0]+$/);
const step = anyStep.strict();
const fixturePath = word.refine(
  (path) => !/^[/\\]|(^|[/\\])\.\.([/\\]|$)/.test(path.replace(/^~\//, '')),
  'leads out of the scratch folders',
);

const plannedStep = step.extend({ reach: z.array(step).max(MAX_STEPS).optional() });
const setUpStep = plannedStep.extend({ variable: variable.optional(), plain: z.boolean().optional() });

export const plannedSteps = z.array(plannedStep.extend({ check: trial.strict().optional() })).max(MAX_STEPS);

export const replayHeader = z.object({ format: z.literal(REPLAY_FORMAT), version: z.int().positive() });

/** Reads version 1 too. */
export const replaySchema = z.strictObject({
  ...replayHeader.shape,
  expected: z
    .strictObject({
      kind: failureKind,
      message: z.string(),
      signature: z.string(),
      property: z.string().optional(),
      delayMs: z.number().min(0).max(HOUR_MS).optional(),
      difference: z
        .strictObject({ widget: z.string(), property: z.string(), expected: z.string() })
        .optional(),
    })
    .optional(),
  steps: plannedSteps,
  setUp: z.array(setUpStep).max(MAX_STEPS),
  exclude: z.array(z.string()).optional(),
  /** The design that has the secrets or the check, from the program's folder. */
  design: word.optional(),
  oracles: oracleSettings.strict(),
  program: z.strictObject({
    command: z.array(word).min(1),
    /** Absolute, and so only in version 1. */
    folder: word.optional(),
    /** The program's folder, from the replay file's own. */
    folderFromFile: word,
    /** The same folder, from the root of its Git checkout. */
    folderInCheckout: word.optional(),
    /** The files in the folder that the command names, by which the folder is recognised elsewhere. */
    needs: z.array(word),
    toolkit: z.enum(TOOLKIT_NAMES).optional(),
    environment: z.record(variable, word),
    variables: z.record(variable, variable).optional(),
    fixtures: z.array(z.strictObject({ path: fixturePath, base64: z.string() })),
    grants: z.strictObject({
      readable: z.array(word),
      writable: z.array(word),
      network: z.boolean(),
      unconfined: z.boolean(),
      visibleDesktop: z.boolean(),
    }),
    startTimeoutMs: duration,
  }),
});

export type ReplayDocument = z.infer<typeof replaySchema>;
