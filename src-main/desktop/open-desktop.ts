import { UserError } from '../model/user-error.ts';
import type { Desktop } from './desktop.ts';
import { openPrivateDesktop } from './private-desktop.ts';
import { openVisibleDesktop } from './visible-desktop.ts';

export async function openDesktop({ visible }: { visible: boolean }): Promise<Desktop> {
  if (visible) return openVisibleDesktop();
  if (process.platform === 'linux') return openPrivateDesktop();
  throw new UserError(
    'A private display needs Linux.',
    'To let Rummage use your own screen, mouse and keyboard, pass --visible-desktop.',
  );
}
