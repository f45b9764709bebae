import { Problem } from '../model/problem.ts';
import type { Desktop } from './desktop.ts';
import { openPrivateDesktop } from './private-desktop.ts';
import { openVisibleDesktop } from './visible-desktop.ts';

export async function openDesktop({ visible }: { visible: boolean }): Promise<Desktop> {
  if (visible) return openVisibleDesktop();
  if (process.platform === 'linux') return openPrivateDesktop();
  throw new Problem(
    'A private display needs Linux.',
    'To let Rummage use your own screen, mouse and keyboard, pass --visible-desktop.',
  );
}
