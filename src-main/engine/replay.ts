import type { Expected, ReplayCase } from '../bugs/replay-verdict.ts';
import type { TestCase } from '../model/test.ts';

/** Long enough for a background thread or a short timer that the last step set off. */
const LINGER_MS = 1500;
/** A busy machine makes a late failure later. */
const LATENESS_FACTOR = 1.5;

/** How long to watch after the last step. */
export function lingerFor(expected: Pick<Expected, 'delayMs'> | undefined): number {
  return LINGER_MS + LATENESS_FACTOR * (expected?.delayMs ?? 0);
}

/** The test that replays some steps: in a new process, stopping at a step that cannot be done. */
export function replayTest({ steps, expected }: ReplayCase): TestCase {
  const states = expected?.difference !== undefined;
  return { steps, cold: true, strict: true, states, lingerMs: lingerFor(expected) };
}
