import { call } from './call.svelte.ts';
import { toasts } from './toasts.svelte.ts';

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

export function announceSaved(path: string): void {
  toasts.say(`Saved ${path}`, { label: 'Show', run: () => void call('file.reveal', path) });
}
