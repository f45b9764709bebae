import { z } from 'zod';
import { propertySettings, violation } from './check-schema.ts';

export const HOUR_MS = 3_600_000;

function isPattern(source: string): boolean {
  try {
    new RegExp(source);
    return true;
  } catch {
    return false;
  }
}

const patterns = z.array(z.string().refine(isPattern, 'is not a regular expression'));

export const failureKind = z.enum(['exception', 'exit', 'hang', 'state', 'property']);

export const difference = z.object({
  widget: z.string(),
  /** `present` says whether the widget is there at all, and `pixels` how a painted area looks. */
  property: z.string(),
  expected: z.string(),
  actual: z.string(),
  /** The reference build's screen at that step, as a PNG in base64. */
  referenceFrame: z.base64().optional(),
  referenceBuild: z.string().optional(),
});

export const suppression = z.object({
  /** `ignored` is by a pattern in the design. `limit` is one of the sandbox's limits. */
  reason: z.enum(['ignored', 'sandbox', 'limit', 'probe', 'toolkit', 'refused-input']),
  /** The evidence and the remedy, for the tester. */
  explanation: z.string(),
});

export const frameRole = z.enum(['glue', 'guard', 'basic', 'input', 'probe', 'nameless']);

export const frame = z.object({
  /** Such as `demo.Editor$3.actionPerformed`, or `editor.py:save` where names alone say too little. */
  name: z.string(),
  /** The name without the numbers that a build gives to anonymous code. */
  stableName: z.string(),
  /** The outermost class that it is in. */
  owner: z.string(),
  /** The file and line. It holds for one build only. */
  place: z.string(),
  /** Whether it is the program's code rather than its runtime's. */
  own: z.boolean(),
  roles: z.array(frameRole),
});

export const finding = z.object({
  kind: failureKind,
  origin: z.enum([
    'uncaught',
    'printed',
    'process',
    'frozen',
    'log',
    'dialog',
    'critical',
    'difference',
    'property',
  ]),
  /** One line that names the root cause, such as `java.lang.IllegalStateException: no layer` or `Killed by SIGSEGV`. */
  message: z.string(),
  /** The stack or thread dump, as the program's runtime prints it. May be empty. */
  stack: z.string(),
  /** The calls that led to the root cause, or in a hang those that never returned; innermost first. */
  frames: z.array(frame).optional(),
  /** The root cause's type, such as `java.io.IOException` or `heap-use-after-free`. */
  errorType: z.string().optional(),
  /** What the program ran out of. */
  exhausted: z.enum(['stack', 'memory']).optional(),
  /** For a hang, how many looks at the frozen thread its frames come from. */
  samples: z.int().optional(),
  /** Set when the finding does not count against the program. */
  suppression: suppression.optional(),
  /** Set for a hang in which threads wait for each other, so that no wait could end it. */
  deadlocked: z.boolean().optional(),
  /** How long after its step had ended it came. Absent if it came during the step. */
  delayMs: z.number().optional(),
  difference: difference.optional(),
  /** The name of a built-in property, or that under which the tester exports a check. */
  property: z.string().optional(),
  violation: violation.optional(),
});

export const oracleSettings = z.object({
  /** Whether a stack trace that the program catches and prints is a failure. */
  printedTraces: z.boolean(),
  logPatterns: patterns,
  dialogPatterns: patterns,
  /** Findings whose message or stack matches are suppressed as `ignored`. */
  ignore: patterns,
  /** How long the program may keep from answering, not counting time that a busy machine took from it. */
  hangMs: z.number().positive().max(HOUR_MS),
  properties: propertySettings.optional(),
});
