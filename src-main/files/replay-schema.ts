import { z } from 'zod';
import { TOOLKIT_NAMES } from '../model/program.ts';

export const REPLAY_FORMAT = 'rummage-replay';
export const REPLAY_VERSION = 1;

const MAX_STEPS = 10_000;
const HOUR_MS = 3_600_000;

function isPattern(source: string): boolean {
  try {
    new RegExp(source);
    return true;
  } catch {
    return false;
  }
}

const word = z.string().refine((text) => !text.includes('\0'), 'holds a NUL character');
const duration = z.number().positive().max(HOUR_MS);
const patterns = z.array(z.string().refine(isPattern, 'is not a regular expression'));
const step = z.object({ event: z.string(), value: z.string().optional() });
const fixturePath = word.refine(
  (path) => !/^[/\\]|(^|[/\\])\.\.([/\\]|$)/.test(path.replace(/^~\//, '')),
  'leads out of the scratch folders',
);

export const plannedSteps = z
  .array(step.extend({ reach: z.array(step).max(MAX_STEPS).optional() }))
  .max(MAX_STEPS);

export const replayHeader = z.object({ format: z.literal(REPLAY_FORMAT), version: z.int().positive() });

export const replaySchema = replayHeader.extend({
  expected: z
    .object({
      kind: z.enum(['exception', 'exit', 'hang', 'state']),
      message: z.string(),
      signature: z.string(),
      difference: z.object({ widget: z.string(), property: z.string(), expected: z.string() }).optional(),
    })
    .optional(),
  steps: plannedSteps,
  setUp: plannedSteps,
  oracles: z.object({
    printedTraces: z.boolean(),
    logPatterns: patterns,
    dialogPatterns: patterns,
    ignore: patterns,
    hangMs: duration,
  }),
  program: z.object({
    command: z.array(word).min(1),
    folder: word,
    /** The same folder, from the replay file's own. */
    folderFromFile: word,
    /** The files in the folder that the command names, by which the folder is recognised elsewhere. */
    needs: z.array(word),
    toolkit: z.enum(TOOLKIT_NAMES).optional(),
    environment: z.record(z.string().regex(/^[^=\0]+$/), word),
    fixtures: z.array(z.object({ path: fixturePath, base64: z.string() })),
    grants: z.object({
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
