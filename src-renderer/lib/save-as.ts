import type * as ReplayFile from '../../src-main/files/replay-file.ts';
import { call } from './call.svelte.ts';
import { messages } from './messages.svelte.ts';

/** That module needs Node, so only its type comes here, which holds the two to the same text. */
const REPLAY_EXTENSION: typeof ReplayFile.REPLAY_EXTENSION = '.replay.json';

/** Asks where to save, has the file written there, and says so. */
export async function saveAs(
  title: string,
  fileName: string,
  write: (file: string) => Promise<unknown>,
): Promise<void> {
  const file = await call('dialog.save', { title, fileName: fileName.slice(-120) });
  if (!file) return;
  await write(file);
  announceSaved(file);
}

export function saveReplayFile(name: string, write: (file: string) => Promise<unknown>): Promise<void> {
  return saveAs('Save a replay file', name + REPLAY_EXTENSION, write);
}

export function saveTestFile(name: string, write: (file: string) => Promise<unknown>): Promise<void> {
  return saveAs('Save a TypeScript test', `${name}.test.ts`, write);
}

export function announceSaved(path: string): void {
  messages.say(`Saved ${path}`, { label: 'Show', run: () => void call('file.reveal', path) });
}
