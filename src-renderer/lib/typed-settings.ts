import { parseDuration } from '../../src-main/design/parse-duration.ts';
import type { RunSettings } from '../../src-main/library/views/run.ts';
import { UserError } from '../../src-main/model/user-error.ts';

/** A run's settings as they stand in their fields, mistakes included. */
export type TypedSettings = Record<'strategy' | NumberField, string>;

function wholeNumber(least: number, most: number): (text: string) => number | undefined {
  return (text) => (/^\s*\d+\s*$/.test(text) && +text >= least && +text <= most ? +text : undefined);
}

function readTime(text: string): number | undefined {
  const ms = parseDuration(text);
  return ms === 0 ? undefined : ms;
}

export const NUMBER_FIELDS = {
  budgetMs: { label: 'Time', expected: 'a time such as 90s, 10m or 1h30m', read: readTime },
  workers: { label: 'Workers', expected: 'a whole number from 1 to 256', read: wholeNumber(1, 256) },
  seed: { label: 'Seed', expected: 'a whole number from 0 to 2147483647', read: wholeNumber(0, 2 ** 31 - 1) },
};

export type NumberField = keyof typeof NUMBER_FIELDS;

export function asTyped(settings: Record<keyof TypedSettings, string | number>): TypedSettings {
  const { strategy, budgetMs, workers, seed } = settings;
  const time = (ms: number) => (ms % 60_000 === 0 ? `${ms / 60_000}m` : `${ms / 1000}s`);
  return {
    strategy: String(strategy),
    budgetMs: typeof budgetMs === 'number' ? time(budgetMs) : budgetMs,
    workers: String(workers),
    seed: String(seed),
  };
}

/** Throws a `UserError` that names the first field with a mistake. */
export function readSettings(typed: TypedSettings): RunSettings {
  function numberIn(field: NumberField): number {
    const { label, expected, read } = NUMBER_FIELDS[field];
    const value = read(typed[field]);
    if (value !== undefined) return value;
    throw new UserError(`${label} cannot be "${typed[field]}".`, `On the Run screen, give ${expected}.`);
  }
  return {
    strategy: typed.strategy,
    budgetMs: numberIn('budgetMs'),
    workers: numberIn('workers'),
    seed: numberIn('seed'),
  };
}
