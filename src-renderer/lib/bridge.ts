import type { PageBridge, PageMessage } from '../../src-main/studio/ipc/messages.ts';

export const bridge = (window as unknown as { rummage: PageBridge }).rummage;

const listeners = new Set<(message: PageMessage) => void>();
bridge.listen((message) => {
  for (const listener of [...listeners]) listener(message);
});

/** Returns the way to stop listening. */
export function onMessage(listener: (message: PageMessage) => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}
