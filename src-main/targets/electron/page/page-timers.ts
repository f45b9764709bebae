/**
 * Gives the ids of the page's timers that are yet to fire, and notes from then on those that it sets. A second timer
 * strikes each off, so the program's callback and its stack stay as they are.
 */
export const PENDING_TIMERS = `[...(window[Symbol.for('rummage.timers')] ??= (() => {
  const pending = new Set();
  const { setTimeout: set, clearTimeout: clear } = window;
  window.setTimeout = (callback, ms, ...rest) => {
    const id = set(callback, ms, ...rest);
    if (ms > 0 && ms < 30000 && callback?.name !== 'rummageFrame') {
      pending.add(id);
      set(() => pending.delete(id), ms);
    }
    return id;
  };
  window.clearTimeout = (id) => {
    pending.delete(id);
    clear(id);
  };
  return pending;
})())]`;
