import { coveringArray } from '../../plan/covering-array.ts';
import type { Shape } from '../../plan/basics/shape.ts';
import { defaultSettings } from '../../library/default-settings.ts';
import type { Action } from '../outcome.ts';

export const action: Action<Shape & { seed?: number; quick?: boolean }> = ({ options }) => {
  const { strength, length, symbols, seed = defaultSettings().seed, quick } = options;
  const rows = coveringArray({ strength, length, symbols, seed, effort: quick ? 'quick' : 'thorough' });
  return { json: { rows }, text: rows.map((row) => row.join(' ')).join('\n') };
};
