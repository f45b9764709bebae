import type { Difference, Finding } from '../model/finding.ts';
import type { GuiState, TestResult } from '../model/test.ts';
import { anyOf } from '../model/any-of.ts';

/** One property of one widget. */
export type Aspect = Pick<Difference, 'widget' | 'property'>;

/** Text that can hold still through every repeat of a test and yet be different tomorrow. */
const PASSING_TEXT = new RegExp(
  anyOf(
    /\b\d{1,2}:\d\d(:\d\d)?(\s?[AP]M)?\b/,
    /\b\d{4}-\d\d-\d\d\b|\b\d{1,2}([/.])\d{1,2}[/.]\d{4}\b|\b\d{1,2}\/\d{1,2}\/\d\d\b/,
    /\b((Mon|Tue|Wed|Thu|Fri|Sat|Sun)[a-z]*,? )?(\d{1,2} )?(Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)[a-z]*,? \d{1,4}\b/,
  ),
  'g',
);
/** Of two differences at one step, the lower is the more telling: a new picture often follows from a new value. */
const RANK: Record<string, number> = { present: -4, enabled: -3, checked: -2, value: -1, pixels: 1 };

export function keyOf({ widget, property }: Aspect): string {
  return `${widget}\n${property}`;
}

function timeless(text: string): string {
  return text.replace(PASSING_TEXT, '‹time›');
}

/** The state at the start and after each step. A step that ended the program has none. */
export function statesOf({ startState, performed }: TestResult): GuiState[] {
  const states = [startState, ...performed.map(({ state }) => state)];
  const end = states.indexOf(undefined);
  return (end < 0 ? states : states.slice(0, end)).map((state = {}) =>
    Object.fromEntries(Object.entries(state).map(([widget, properties]) => [timeless(widget), properties])),
  );
}

export function propertyOf(state: GuiState, { widget, property }: Aspect): string {
  const properties = Object.hasOwn(state, widget) ? state[widget] : undefined;
  return property === 'present' ? String(properties !== undefined) : timeless(properties?.[property] ?? '');
}

/** The most telling first. */
export function differencesBetween(reference: GuiState, state: GuiState): Difference[] {
  const differences: Difference[] = [];
  for (const widget of new Set([...Object.keys(reference), ...Object.keys(state)])) {
    const [was, is] = [reference[widget], state[widget]];
    for (const property of was && is ? Object.keys({ ...was, ...is }) : ['present']) {
      if (was && is && was[property] === is[property]) continue;
      const aspect = { widget, property };
      const [expected, actual] = [propertyOf(reference, aspect), propertyOf(state, aspect)];
      if (expected !== actual) differences.push({ ...aspect, expected, actual });
    }
  }
  const rank = ({ property }: Aspect) => RANK[property] ?? 0;
  return differences.sort((a, b) => rank(a) - rank(b));
}

function inWords({ widget, property, expected, actual }: Difference): string {
  if (property === 'pixels') return `${widget} is drawn differently from the reference`;
  if (property === 'present') return `${widget} is ${actual === 'true' ? 'not in the reference' : 'missing'}`;
  const quoted = (text: string) => JSON.stringify(text.length > 80 ? `${text.slice(0, 80)}…` : text);
  return `${widget}: ${property} is ${quoted(actual)}, and ${quoted(expected)} in the reference`;
}

export function differenceFinding(difference: Difference): Finding {
  return { kind: 'state', origin: 'difference', message: inWords(difference), stack: '', difference };
}
