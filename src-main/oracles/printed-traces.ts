import type { Oracle } from './oracle.ts';

/** Exceptions that the program caught and printed, and a toolkit's criticals. At the start they are noise. */
export const printedTraces: Oracle = ({ traces, starting }, settings) =>
  settings.printedTraces && !starting
    ? traces.filter(({ origin }) => origin === 'printed' || origin === 'critical')
    : [];
