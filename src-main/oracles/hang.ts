import type { Oracle } from './oracle.ts';

/** Only the target can tell that the program does not answer, since it asks the questions. */
export const hang: Oracle = ({ reported }) => reported.filter(({ kind }) => kind === 'hang');
