import { checkedDesign } from '../../design/checked-design.ts';
import { formatDiagnostic } from '../../design/diagnostic.ts';
import { parseDesign, type ParsedDesign } from '../../design/parse-design.ts';
import { Explorer } from '../../explore/explorer.ts';
import type { EventId } from '../../model/event.ts';
import type { HandlerMap } from '../../model/handler.ts';
import { carryOver } from '../../model/model-changes.ts';
import type { Proposal } from '../../model/strategy.ts';
import type { TestResult } from '../../model/test.ts';
import { counted } from '../../report/wording.ts';
import type { Mining } from '../mining.ts';
import { strategyTasks } from '../run-strategy.ts';
import type { Run } from '../run.ts';
import { throttled } from '../throttle.ts';

export interface Exploration {
  /** The design, checked against the model. */
  parsed: ParsedDesign;
  handlers: HandlerMap;
  /** Events that are new or different since the stored model. */
  changed: EventId[];
  results: TestResult[];
  /** Only if it has more to do. Some of its tests may still be running. */
  explorer?: Explorer;
}

const NAMES_SHOWN = 5;
/** A test may outlast the phase, so that its start pays off. Its last steps are its least promising. */
const OVERRUN_STARTS = 3;

function listed(verb: string, events: EventId[]): string[] {
  const names = events.slice(0, NAMES_SHOWN).join(', ') + (events.length > NAMES_SHOWN ? ', …' : '');
  return events.length > 0 ? [`${counted(events.length, 'event')} ${verb} (${names})`] : [];
}

function changesSinceStored({ stored, build, model, emit }: Run): EventId[] {
  if (!stored || stored.build === build) return [];
  const { added, removed, changed } = carryOver(stored.model, model);
  const altered = changed.map(({ event }) => event);
  const parts = [...listed('added', added), ...listed('removed', removed), ...listed('changed', altered)];
  const text = `The program has changed since it was last explored: ${parts.join('; ') || 'its events are the same'}.`;
  if (stored.build !== '') emit({ type: 'notice', text });
  return [...added, ...altered];
}

/** Whether the design names an event that the model lacks. */
function lacksNames({ design, model }: Run): boolean {
  return parseDesign(design.text, model.snapshot()).diagnostics.length > design.parsed.diagnostics.length;
}

/** Explores for as long as `leftMs` says, and longer for events that the design names. Stores the model. */
export async function explore(
  run: Run,
  mining: Mining,
  leftMs: () => number,
  onResult?: (proposal: Proposal, result: TestResult) => void,
): Promise<Exploration> {
  const { model, tests, dispatcher, schedule, design, clock, emit } = run;
  const results: TestResult[] = [];
  const explorer = new Explorer(model, { isExcluded: tests.isWithheld });
  const saveNowAndThen = throttled(clock, () => emit({ type: 'model', explored: mining.join(run) }));

  function exploreFor(phaseMs: () => number): Promise<void> {
    const tasks = strategyTasks({
      strategy: explorer,
      model,
      run: (test) => tests.run({ ...test, failureFrame: true }, { phase: 'exploring' }),
      starts: tests.starts,
      timeLeftMs: () => Math.min(schedule.leftMs, phaseMs() + OVERRUN_STARTS * tests.starts.coldMs),
      onResult(proposal, result) {
        results.push(result);
        onResult?.(proposal, result);
        saveNowAndThen();
      },
    });
    return dispatcher.feed(tasks, () => phaseMs() <= 0);
  }

  if (!model.complete || lacksNames(run)) {
    emit({ type: 'phase', phase: 'exploring' });
    await exploreFor(leftMs);
    if (!explorer.done && lacksNames(run)) await exploreFor(schedule.allot('searching'));
  }
  await mining.awaitBriefly();
  const changed = changesSinceStored(run);
  const explored = mining.join(run);
  emit({ type: 'model', explored });
  const parsed = checkedDesign(design.text, design.name, explored.model);
  for (const warning of parsed.diagnostics)
    emit({ type: 'notice', text: formatDiagnostic(warning, design.name) });
  return {
    parsed,
    handlers: explored.handlers,
    changed,
    results,
    explorer: model.complete ? undefined : explorer,
  };
}
