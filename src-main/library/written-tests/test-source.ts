import { stepGroups } from '../../bugs/steps.ts';
import type { TestOptions } from '../../checks/public-types.ts';
import type { FilmStep } from '../../model/bug.ts';
import type { AssertedStep, Assertion } from '../../model/check.ts';
import type { Difference, Finding } from '../../model/finding.ts';
import type { PlannedStep } from '../../model/test.ts';

const NAMED_STEPS = 4;
const FLAGS = ['enabled', 'checked'];
const FIELDS: Partial<Record<string, string>> = { value: 'text', selection: 'selection', pixels: 'pixels' };

export interface TestPlan extends Pick<TestOptions, 'command' | 'ways' | 'lingerMs'> {
  name: string;
  /** From the test's own folder. */
  design?: string | undefined;
  folder?: string | undefined;
  steps: AssertedStep[];
  /** The try of a property that the test ends with. */
  trial?: PlannedStep | undefined;
  difference?: Difference | undefined;
}

/** Data as TypeScript. Whatever the program's text holds, it stays inside its quotes. */
function literal(data: unknown): string {
  if (typeof data === 'string') {
    const escaped = JSON.stringify(data).slice(1, -1);
    return `'${escaped.replace(/\\.|'/g, (each) => (each === "'" ? "\\'" : each === '\\"' ? '"' : each))}'`;
  }
  if (Array.isArray(data)) return `[${data.map(literal).join(', ')}]`;
  if (typeof data !== 'object' || data === null) return String(data);
  const fields = Object.entries(data).filter(([, value]) => value !== undefined);
  return `{ ${fields.map(([key, value]) => `${/^[a-z]\w*$/i.test(key) ? key : literal(key)}: ${literal(value)}`).join(', ')} }`;
}

function url(path: string): string {
  const escaped = path.replace(/[%#?\\]/g, encodeURIComponent);
  return `new URL(${literal(escaped.startsWith('.') ? escaped : `./${escaped}`)}, import.meta.url)`;
}

function trialLine({ event, value, check }: PlannedStep): string[] {
  if (!check) return [];
  const choices = check.choices?.some(Boolean) ? check.choices : undefined;
  const on = { ...(!event.endsWith('/check') && { event, value }), ...(choices && { choices }) };
  return [
    `await app.check(${[check.property, ...(Object.keys(on).length > 0 ? [on] : [])].map(literal).join(', ')});`,
  ];
}

function assertionOf({ widget, property, expected }: Assertion): string {
  const isFlag = FLAGS.includes(property);
  // A comparison takes the times out of a text.
  const field = isFlag ? property : expected.includes('‹time›') ? undefined : FIELDS[property];
  const read = field
    ? `app.widget(${literal(widget)}).${field}`
    : `app.aspect(${literal(widget)}, ${literal(property)})`;
  return `await app.until(() => expect(${read}).toBe(${literal(isFlag ? expected === 'true' : expected)}));`;
}

export function testSource({
  name,
  design,
  folder,
  command,
  ways = {},
  lingerMs,
  steps,
  trial,
  difference,
}: TestPlan): string {
  const options = [
    ...(design === undefined ? [] : [`design: ${url(design)}`]),
    ...(command ? [`command: ${literal(command)}`, `folder: ${url(`${folder ?? '.'}/`)}`] : []),
    ...(Object.keys(ways).length > 0 ? [`ways: ${literal(ways)}`] : []),
    ...(lingerMs === undefined ? [] : [`lingerMs: ${lingerMs}`]),
  ];
  const body = [
    ...steps.flatMap(({ event, value, assertions = [] }) => [
      `await app.do(${[event, ...(value === undefined ? [] : [value])].map(literal).join(', ')});`,
      ...assertions.map(assertionOf),
    ]),
    ...(trial ? trialLine(trial) : []),
    ...(difference ? [assertionOf(difference)] : []),
  ];
  const asserts = difference !== undefined || steps.some(({ assertions }) => assertions?.length);
  return [
    `import { ${asserts ? 'expect, ' : ''}test } from 'rummage/test';`,
    '',
    ...['const program = {', ...options.map((option) => `  ${option},`), '};'],
    '',
    `test(${literal(name)}, program, async (app) => {`,
    ...body.map((line) => `  ${line}`),
    '});',
    '',
  ].join('\n');
}

/** Such as "Cut, New, Paste". */
export function stepsInWords(events: string[]): string {
  const words = events.map((event) => {
    const [last = '', owner] = event.split('/').reverse();
    return /^\p{Ll}/u.test(last) && owner !== undefined ? `${last} in ${owner}` : last;
  });
  const told = [...(words.length > NAMED_STEPS ? ['…'] : []), ...words.slice(-NAMED_STEPS)].join(', ');
  return told.charAt(0).toUpperCase() + told.slice(1) || 'The start';
}

function promiseOf({ kind, errorType, property, difference }: Finding): string {
  if (property !== undefined) return `keeps the property ${property}`;
  if (difference) return `leaves ${difference.widget} as in the reference build`;
  if (kind === 'exception') return `throws no ${errorType?.split('.').at(-1) ?? 'exception'}`;
  return kind === 'hang' ? 'does not hang' : kind === 'exit' ? 'does not crash' : 'reports no error';
}

/** Says what should hold, such as "Cut, New, Paste: throws no NullPointerException". */
export function testName(film: FilmStep[], finding: Finding): string {
  const events = stepGroups(film).flatMap((group) => group.at(-1)?.event ?? []);
  return `${stepsInWords(events)}: ${promiseOf(finding)}`;
}
