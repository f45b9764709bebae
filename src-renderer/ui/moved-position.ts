const PAGE = 10;

/** Where a key moves the cursor in a list of `count` items; undefined if it is not such a key. */
export function movedPosition(key: string, position: number, count: number): number | undefined {
  const moves: Partial<Record<string, number>> = {
    ArrowDown: position + 1,
    ArrowUp: position - 1,
    PageDown: position + PAGE,
    PageUp: position - PAGE,
    Home: 0,
    End: count,
  };
  const wanted = moves[key];
  return wanted === undefined ? undefined : Math.max(0, Math.min(count - 1, wanted));
}

/** The same for items that also run from left to right. */
export function movedInFlow(key: string, position: number, count: number): number | undefined {
  return movedPosition(key.replace('Right', 'Down').replace('Left', 'Up'), position, count);
}
