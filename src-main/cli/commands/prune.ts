import { counted } from '../../report/wording.ts';
import type { Action } from '../outcome.ts';
import { withLibrary } from '../with-library.ts';

export const action: Action<{ keep: number }> = ({ options }) =>
  withLibrary(options, ({ runs }) => {
    const pruned = runs.prune({ keep: options.keep });
    return { json: { pruned }, text: `Deleted ${counted(pruned, 'run')}. Bugs and designs are kept.` };
  });
