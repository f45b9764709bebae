import type { RunSettings } from '../../src-main/library/views/run.ts';
import { call } from './call.svelte.ts';
import { Remembered } from './remembered.svelte.ts';

/** What the tester has changed from the engine's defaults. */
export function chosenSettings(projectId: number): Remembered<Partial<RunSettings>> {
  return new Remembered(`run-settings:${String(projectId)}`, {});
}

/** The settings that the project's next run would have. */
export async function runSettings(projectId: number): Promise<RunSettings> {
  return { ...(await call('runs.defaults', undefined)), ...chosenSettings(projectId).value };
}
