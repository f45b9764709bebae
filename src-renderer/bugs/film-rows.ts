import { essentialSteps } from '../../src-main/bugs/steps.ts';
import type { FilmStep } from '../../src-main/library/views/bug.ts';
import { stepText } from '../lib/step-text.ts';

export interface FilmRow {
  index: number;
  /** Only the steps that a tester would count have one. */
  number: number | undefined;
  text: string;
}

export function filmRows(film: FilmStep[]): FilmRow[] {
  const numbers = new Map(essentialSteps(film).map((step, index) => [step, index + 1]));
  return film.map((step, index) => ({ index, number: numbers.get(step), text: stepText(step) }));
}
