import type { Desktop } from './desktop.ts';
import { openPrivateDesktop } from './private-desktop.ts';

export async function openDesktop(_: { visible: boolean }): Promise<Desktop> {
  return openPrivateDesktop();
}
