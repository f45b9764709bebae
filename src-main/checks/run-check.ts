import { inspect, stripVTControlCharacters } from 'node:util';
import type { CheckTally } from '../model/check.ts';
import { type AppConnection, connectApp, Unavailable } from './app.ts';
import { Choices, type ChoiceSource } from './choices.ts';
import type { Check } from './define.ts';
import { placeIn } from './place.ts';
import type { CheckOutcome, CheckVerdict } from './protocol.ts';

const MOST_STEPS = 200;

/** What `expect` and `node:assert` throw. */
interface Assertion extends Error {
  code?: string;
  matcherResult?: object;
}

function shown(values: object, key: 'expected' | 'actual', line: RegExp, message: string): string {
  const value = (values as Record<string, unknown>)[key];
  // The message has the relation too, as in "Expected: > 3".
  return line.exec(message)?.[1] ?? (value === undefined ? '' : inspect(value, { breakLength: Infinity }));
}

export function verdictOn(error: unknown, declared: string): Exclude<CheckVerdict, { kind: 'held' }> {
  const place = placeIn(error) ?? declared;
  if (error instanceof Unavailable) return { kind: 'passed-over', obstacle: `${place}: ${error.message}` };
  const { matcherResult, code } = (error ?? {}) as Assertion;
  if (!matcherResult && code !== 'ERR_ASSERTION')
    return { kind: 'broken', mistake: `${place}: ${stripVTControlCharacters(String(error))}` };
  const message = stripVTControlCharacters((error as Assertion).message);
  const values = matcherResult ?? (error as Assertion);
  return {
    kind: 'violated',
    message,
    place,
    expected: shown(values, 'expected', /^Expected[\w ]*: +(.*)/m, message),
    actual: shown(values, 'actual', /^Received[\w ]*: +(.*)/m, message),
  };
}

/** Tries a check once. */
export async function runCheck(
  { kind, definition, place = '' }: Check,
  connection: AppConnection,
  source: ChoiceSource,
): Promise<CheckOutcome> {
  const choices = new Choices(source);
  const asked: CheckTally['asked'] = {};
  let steps = 0;
  let underWay: Promise<void> | undefined;
  const app = connectApp({
    snapshot: () => connection.snapshot(),
    perform(step) {
      if (kind === 'invariant') throw new Error('An invariant only looks. Use property for app.do.');
      if (++steps > MOST_STEPS) throw new Error(`The check has not ended after ${MOST_STEPS} steps.`);
      return (underWay = connection.perform(step).finally(() => (underWay = undefined)));
    },
    onAsked(name, { found, needed }) {
      const known = (asked[name] ??= { place: placeIn(new Error()) ?? place, found, needed });
      Object.assign(known, { found: known.found || found, needed: known.needed || needed });
    },
  });

  async function attempt(): Promise<CheckVerdict> {
    if (definition.when && !definition.when(app))
      return { kind: 'passed-over', obstacle: `${place}: Its "when" did not hold.` };
    const returned = await definition.check(app, choices);
    if (underWay) throw new Error('The check ended before its step. Put "await" before app.do.');
    if (typeof returned === 'boolean') throw new Error('A check does not return its verdict. Use expect.');
    return { kind: 'held' };
  }

  const verdict = await attempt().catch((error: unknown) => verdictOn(error, place));
  await underWay?.catch(() => undefined);
  return { verdict, asked, choices: choices.made };
}
