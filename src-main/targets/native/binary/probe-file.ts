import { builtFile } from '../../../installation.ts';

/** A package that was built for another kind of processor lacks it. */
export const PROBE_FILE = builtFile(`probe-${process.arch}.so`);
