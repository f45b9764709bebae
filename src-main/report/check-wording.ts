import type { Advice } from '../model/check.ts';
import type { CheckSummary } from '../model/run.ts';
import { plainText } from './plain-text.ts';

/** How often each property and invariant was tried. One that never was has not passed. */
export function checkRemarks(checks: CheckSummary[] = []): string[] {
  const times = (count: number) => (count === 1 ? 'once' : `${count.toLocaleString('en')} times`);
  const tried = checks.filter((check) => check.tried > 0).map(({ name, tried }) => `${name} ${times(tried)}`);
  const untried = checks.filter((check) => check.tried === 0).map(({ name }) => name);
  return [
    ...(tried.length > 0 ? [plainText(`Properties tried: ${tried.join(', ')}.`)] : []),
    ...(untried.length > 0 ? [plainText(`Properties never tried: ${untried.join(', ')}.`)] : []),
  ];
}

export function describeAdvice({ kind, widget, text = '' }: Advice): string {
  return plainText(
    kind === 'no-name' ? `${widget} has no accessible name.` : `${widget} cuts off its text: "${text}".`,
  );
}
