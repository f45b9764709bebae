import { essentialSteps } from '../../bugs/steps.ts';
import type { Step } from '../../model/event.ts';
import { bareStep } from '../../model/model-builder.ts';
import type { PerformedStep, TestResult } from '../../model/test.ts';

// Guesses at a simpler test. Only running them shows whether they fail in the same way.

/** Pairs are too many to try in a longer sequence. */
const PAIRS_UP_TO = 7;

/** Two steps that undo each other can only go together. The last step stays. */
export function withoutPairs<T>(steps: T[]): T[][] {
  const places = steps.length > PAIRS_UP_TO ? [] : [...steps.slice(1).keys()];
  return places.flatMap((second) =>
    places.slice(0, second).map((first) => steps.toSpliced(second, 1).toSpliced(first, 1)),
  );
}

/** A step in a window may matter only because it has the window opened. These have the opening in its place. */
export function withOpenersOnly({ performed }: TestResult): Step[][] {
  const steps = essentialSteps(performed);
  return steps.slice(0, -1).flatMap((step, index) => {
    const opener = performed.findLast(
      ({ reaching, planned, effects }) => reaching && planned === step.planned && effects.opened.length > 0,
    );
    return opener ? [steps.with(index, opener).map(bareStep)] : [];
  });
}

/** Some places among the steps, with those of the steps that enabled them, and so on. */
export function withEnablers(steps: PerformedStep[], places: number[]): Set<number> {
  const kept = new Set(places);
  for (const place of kept) {
    const event = steps[place]?.event ?? '';
    const enabler = steps.findLastIndex(
      ({ effects }, earlier) => earlier < place && effects.enabled.includes(event),
    );
    if (enabler >= 0) kept.add(enabler);
  }
  return kept;
}

/** Shorter texts, the boldest cuts first. */
export function shorterTexts(text: string): string[] {
  const letters = Array.from(text);
  const half = letters.length >> 1;
  const cuts = [[], letters.slice(0, 1), letters.slice(0, half), letters.slice(half)];
  if (letters.length <= 8) cuts.push(...letters.map((_, index) => letters.toSpliced(index, 1)));
  return [...new Set(cuts.map((cut) => cut.join('')))].filter((cut) => cut.length < text.length);
}

/** Simpler choices for a property's random values, the boldest first. */
export function simplerChoices(choices: number[]): number[][] {
  const smaller = choices.flatMap((choice, place) =>
    choice === 0 ? [] : [...new Set([0, choice >> 1, choice - 1])].map((each) => choices.with(place, each)),
  );
  return smaller.length > 0 ? [[], ...smaller] : [];
}
