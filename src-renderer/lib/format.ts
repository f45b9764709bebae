export { counted, percent } from '../../src-main/report/wording.ts';

const numbers = new Intl.NumberFormat('en');
const moments = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });

export function formatCount(count: number): string {
  return numbers.format(count);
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
