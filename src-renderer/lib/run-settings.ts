import type { RunSettings } from '../../src-main/library/views/run.ts';
import { call } from './call.svelte.ts';
import { Remembered } from './remembered.svelte.ts';
import { asTyped, readSettings, type TypedSettings } from './typed-settings.ts';

/** What the tester has changed from the defaults. */
export function chosenSettings(projectId: number): Remembered<Partial<TypedSettings>> {
  return new Remembered(`run-settings:${String(projectId)}`, {});
}

/** The settings of the project's next run. Rejects while one of them has a mistake. */
export async function runSettings(projectId: number): Promise<RunSettings> {
  const defaults = await call('runs.defaults', undefined);
  return readSettings(asTyped({ ...defaults, ...chosenSettings(projectId).value }));
}
