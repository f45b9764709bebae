import { z } from 'zod';
import { step } from './event-schema.ts';

const MAX_CHOICES = 10_000;

/** The steps that bring an event's widget on screen, for events that a check performs. */
const ways = z.record(z.string(), z.array(step));

export const trial = z.object({
  property: z.string(),
  /** What its random values were made from. Nought is the simplest, and stands in for any that are absent. */
  choices: z.array(z.int().nonnegative()).max(MAX_CHOICES).optional(),
  ways: ways.optional(),
});

export const weaving = z.object({ seed: z.int(), ways });

export const violation = z.object({
  /** Tells apart the bugs of one property: a widget, a window or an option. */
  subject: z.string(),
  expected: z.string(),
  actual: z.string(),
  /** The screen when it was as expected, as a PNG in base64. */
  expectedFrame: z.base64().optional(),
});

export const checkTally = z.object({
  /** How often it came to a verdict. */
  tried: z.int(),
  /** The file and line of a tester's check. A built-in property has none. */
  place: z.string().optional(),
  /** The widgets and events that it asked for. One that is `needed` was read or performed. */
  asked: z.record(z.string(), z.object({ place: z.string(), found: z.boolean(), needed: z.boolean() })),
  /** What last kept it from a verdict. */
  obstacle: z.string().optional(),
  /** The mistake in the check itself, with its file and line. */
  broken: z.string().optional(),
});

export const propertySettings = z.record(z.string(), z.union([z.literal(false), z.array(z.string())]));

export const advice = z.object({
  kind: z.enum(['no-name', 'cut-off']),
  widget: z.string(),
  text: z.string().optional(),
});
