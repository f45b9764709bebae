import type { Gap, Reach } from '../model/run.ts';

/** `minimum` is a percentage of the events that the design does not exclude. */
export function lowReachGap({ operated, untested }: Reach, minimum = 0): Gap | undefined {
  const allowed = operated + untested.filter(({ reason }) => reason !== 'excluded').length;
  if (100 * operated >= minimum * allowed) return undefined;
  return {
    reason: 'low-reach',
    explanation: `The run operated ${operated} of the ${allowed} events that are not excluded, and the design asks for ${minimum}%. The report says what kept it from the others.`,
  };
}
