const numbers = new Intl.NumberFormat('en');
const moments = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });

export function formatCount(count: number): string {
  return numbers.format(count);
}

/** `1 bug`, `1,200 tests`. */
export function counted(count: number, noun: string, plural = `${noun}s`): string {
  return `${formatCount(count)} ${count === 1 ? noun : plural}`;
}

/** Rounded down, so that 100% means all. */
export function formatPercent(part: number, whole: number): string {
  return whole === 0 ? '–' : `${formatCount(Math.floor((part / whole) * 100))}%`;
}

/** In its two largest units: `45 s`, `2 min 5 s`, `3 h`. */
export function formatDuration(ms: number): string {
  const seconds = Math.round(ms / 1000);
  const pair = (whole: number, unit: string, rest: number, restUnit: string): string =>
    `${formatCount(Math.floor(whole))} ${unit}${rest >= 1 ? ` ${formatCount(Math.floor(rest))} ${restUnit}` : ''}`;
  if (seconds < 60) return `${formatCount(seconds)} s`;
  if (seconds < 3600) return pair(seconds / 60, 'min', seconds % 60, 's');
  return pair(seconds / 3600, 'h', (seconds % 3600) / 60, 'min');
}

export function formatMoment(time: number): string {
  return moments.format(time);
}
