import { MAIN_WINDOW } from '../model/event.ts';
import type { Reach } from '../model/run.ts';
import { plainText } from './plain-text.ts';
import type { RunReport } from './run-report.ts';
import { counted } from './wording.ts';

type Reason = Reach['untested'][number]['reason'];

const HANDLERS_NAMED = 3;

export const REMEDIES: Record<Reason, string> = {
  'no time': 'Give a larger budget, or more workers.',
  'never enabled': 'Add set-up steps or a fixture that enable them.',
  covered: 'Something lay over them. Add a set-up step that closes it.',
  'not found again':
    'They were seen once, and the way to them is not known. Add an aggregate that leads there.',
  'not accepted': 'The program did not take the built-in values. Give your own under "values".',
  excluded: 'They, or the way to them, are excluded.',
};

export interface UntestedGroup {
  window: string;
  reason: Reason;
  events: string[];
}

/** The untested events by window and reason, the largest group first. */
export function untestedGroups(reach: Reach | undefined): UntestedGroup[] {
  return [...Map.groupBy(reach?.untested ?? [], ({ window, reason }) => `${window}\n${reason}`).values()]
    .flatMap((group) =>
      group.slice(0, 1).map(({ window, reason }) => ({
        window: window === MAIN_WINDOW ? 'Main window' : plainText(window),
        reason,
        events: group.map(({ event }) => plainText(event)),
      })),
    )
    .sort((a, b) => b.events.length - a.events.length);
}

/** What a reader should know of a run's reach, a sentence each. */
export function reachRemarks({
  reach,
  coverage,
  handlers = [],
}: Pick<RunReport, 'reach' | 'coverage' | 'handlers'>): string[] {
  if (!reach) return [];
  const { untested, quits, explored } = reach;
  const neverRan = handlers
    .filter(({ reached }) => !reached)
    .sort((a, b) => b.lines.total - a.lines.total)
    .slice(0, HANDLERS_NAMED)
    .map(
      ({ events, source, lines }) =>
        `${events[0] ?? ''} (${source.file}:${source.line}, ${counted(lines.total, 'line')})`,
    );
  const reasons = [...Map.groupBy(untested, ({ reason }) => reason)]
    .sort(([, a], [, b]) => b.length - a.length)
    .map(([reason, { length }]) => `${length.toLocaleString('en')} ${reason}`);
  return [
    ...(untested.length > 0
      ? [`Not tested: ${counted(untested.length, 'event')} (${reasons.join(', ')}).`]
      : []),
    ...(explored ? [] : ['Exploring did not finish, so the program may have more events.']),
    ...(coverage ? [] : ['Code coverage was not measured.']),
    ...(neverRan.length > 0
      ? [plainText(`The largest handlers that never ran: ${neverRan.join(', ')}.`)]
      : []),
    ...(quits.length > 0 ? [plainText(`These events quit the program: ${quits.join(', ')}.`)] : []),
  ];
}
