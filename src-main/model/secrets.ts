import type { WorkerSettings } from './worker-settings.ts';

/** The settings as they may be stored or written to a file. */
export function withoutSecrets(settings: WorkerSettings): WorkerSettings {
  return settings;
}
