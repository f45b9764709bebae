import { counted } from '../../report/wording.ts';
import type { Action } from '../outcome.ts';
import { withWorkbench } from '../with-workbench.ts';

export const action: Action<{ keep: number }> = ({ options }) =>
  withWorkbench(options, ({ runs }) => {
    const pruned = runs.prune({ keep: options.keep });
    return { json: { pruned }, text: `Deleted ${counted(pruned, 'run')}. Bugs and designs are kept.` };
  });
