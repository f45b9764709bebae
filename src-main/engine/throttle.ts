import type { Clock } from './clock.ts';

const LEAST_INTERVAL_MS = 2000;
/** A large model takes a while to store, so saves are spaced to take this share of the time at most. */
const MOST_SHARE = 0.02;

/** Gives a function that saves now and then, however often it is called. */
export function throttled(clock: Clock, save: () => void): () => void {
  let dueAt = clock.now() + LEAST_INTERVAL_MS;
  return () => {
    const began = clock.now();
    if (began < dueAt) return;
    save();
    dueAt = clock.now() + Math.max(LEAST_INTERVAL_MS, (clock.now() - began) / MOST_SHARE);
  };
}
