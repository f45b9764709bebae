import type { Oracle } from './oracle.ts';

/** Exceptions that nothing caught, as the target saw them or as the runtime printed them. */
export const uncaught: Oracle = ({ reported, traces }) => [
  ...reported.filter(({ kind }) => kind === 'exception'),
  ...traces.filter(({ origin }) => origin === 'uncaught'),
];
