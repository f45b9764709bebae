import { dispositionAfter } from '../bugs/disposition.ts';
import { isFlaky, mayBeSlowWork } from '../bugs/status.ts';
import { totalMs } from '../model/test.ts';
import type { BugTracker } from './bug-tracker.ts';
import { keyOfSteps } from './journal.ts';
import type { Run } from './run.ts';
import { type Investigation, investigate, shrinkFurther, tryAgain, untried } from './shrink/investigation.ts';

/** What is next for one bug. Each stage is done for every bug before the one after it for any. */
const STAGES = {
  investigate: { work: investigate, candidates: 5, isNeeded: true },
  insist: { work: tryAgain, candidates: 0, isNeeded: true },
  shrinkFurther: { work: shrinkFurther, candidates: 2, isNeeded: false },
  measure: { work: tryAgain, candidates: 0, isNeeded: false },
};
type Stage = keyof typeof STAGES;
const ORDER = Object.keys(STAGES);

const TRIES = 3;
const TRIES_WHEN_FLAKY = 10;
const MAX_SHRINKING_MS = 180_000;
/** Only waiting tells a frozen thread from slow work. This bounds the wait, in the design's limits. */
const MOST_LIMITS = 3;

interface Case {
  id: number;
  stage: Stage;
  found: Investigation;
}

function stageAfter({ stage, found }: Case): Stage | undefined {
  const { finding, minimal, tries, reproductions, slowMs } = found;
  if (slowMs !== undefined || tries === 0) return undefined;
  if (reproductions === 0 && tries < TRIES) return 'insist';
  if (reproductions > 0 && !minimal && ORDER.indexOf(stage) < ORDER.indexOf('shrinkFurther'))
    return 'shrinkFurther';
  // Every try of a hang waits out the whole limit.
  const wanted = isFlaky(found) ? TRIES_WHEN_FLAKY : finding.kind === 'hang' ? 1 : TRIES;
  return tries < wanted ? 'measure' : undefined;
}

/** Decides which bug a free worker shrinks or confirms next, and how long it may take. */
export class Investigator {
  readonly #run: Run;
  readonly #bugs: BugTracker;
  readonly #begun = new Map<number, Case>();
  /** The bugs under way, with the steps that each began from. */
  readonly #active = new Map<number, string>();
  /** The workers' time that has gone to bugs. Work under way counts as what it is expected to take. */
  #usedMs = 0;

  constructor(run: Run, bugs: BugTracker) {
    this.#run = run;
    this.#bugs = bugs;
  }

  /** How long a test that begins now may take, so that the bugs known by now can still be settled in time. */
  get msForTests(): number {
    const { schedule, executor } = this.#run;
    const needed = this.#feasible().filter(({ stage }) => STAGES[stage].isNeeded);
    const neededMs = needed.reduce((ms, each) => ms + this.#costMs(each), 0);
    const lanes = Math.max(1, Math.min(needed.length, executor.capacity));
    const spareMs = Math.max(schedule.msToClosing, schedule.msToPlannedEnd - neededMs / lanes);
    return Math.min(schedule.leftMs, spareMs);
  }

  /** A task, if the bugs have not had their share of the time. */
  nextAlongsideTests(): Promise<void> | undefined {
    const { schedule, executor } = this.#run;
    const isAffordable = (each: Case) =>
      this.#usedMs + this.#costMs(each) <=
      executor.capacity * schedule.allowanceMs(STAGES[each.stage].isNeeded ? 'needed' : 'optional');
    return this.#begin(this.#waiting(), isAffordable);
  }

  /** A task, if there is any that there is still time for. */
  next(): Promise<void> | undefined {
    return this.#begin(this.#feasible());
  }

  /** Lets the tests under way end, and settles every bug that there is time for. */
  async finish(): Promise<void> {
    const { dispatcher, emit } = this.#run;
    await dispatcher.drain(() => {
      const task = this.next();
      if (this.#active.size > 0) emit({ type: 'phase', phase: 'shrinking' });
      return task;
    });
    for (const each of this.#waiting()) this.#conclude(each);
  }

  /** A bug that came with the same steps as one under way waits, since it will be shrunk along with that. */
  #begin(waiting: Case[], isDue: (each: Case) => boolean = () => true): Promise<void> | undefined {
    const busy = new Set(this.#active.values());
    const chosen = waiting.find((each) => isDue(each) && !busy.has(keyOfSteps(each.found.steps)));
    return chosen && this.#work(chosen, waiting);
  }

  #feasible(): Case[] {
    const { schedule } = this.#run;
    return this.#waiting().filter((each) =>
      each.stage === 'investigate' ? !schedule.cutOff.aborted : this.#costMs(each) < schedule.msToPlannedEnd,
    );
  }

  /** The quick ones go first, and leave what they do not use to the rest. */
  #waiting(): Case[] {
    const fresh = [...this.#bugs.pending].map(([id, failure]): Case => {
      return { id, stage: 'investigate', found: untried(failure) };
    });
    return [...fresh, ...this.#begun.values()]
      .filter(({ id }) => !this.#active.has(id))
      .sort((a, b) => ORDER.indexOf(a.stage) - ORDER.indexOf(b.stage) || this.#costMs(a) - this.#costMs(b));
  }

  #costMs({ stage, found: { finding, result } }: Case): number {
    const { hangMs } = this.#run.settings.oracles;
    const waitMs = mayBeSlowWork(finding) ? MOST_LIMITS * hangMs : 0;
    const stepsMs = totalMs(result.performed.slice(0, -1)) + (finding.delayMs ?? 0);
    const { usualMs, coldMs } = this.#run.tests.starts;
    return STAGES[stage].candidates * usualMs + coldMs + stepsMs + waitMs;
  }

  async #work(each: Case, waiting: Case[]): Promise<void> {
    const { tests, model, clock, schedule, executor, settings } = this.#run;
    const { id, stage } = each;
    const { hangMs } = settings.oracles;
    const rounds = Math.ceil(
      waiting.filter((other) => other.stage === stage).length / Math.max(1, executor.capacity),
    );
    const [began, costMs] = [clock.now(), this.#costMs(each)];
    const confirmingMs = this.#costMs({ ...each, stage: 'insist' });
    const spareMs = (untilMs: number) => untilMs / rounds - confirmingMs;
    // Shrinking a long test saves about as much in confirming it as it costs.
    const savedMs = Math.min(totalMs(each.found.result.performed.slice(0, -1)), spareMs(schedule.msToCutOff));
    const shrinkingMs = Math.min(MAX_SHRINKING_MS, Math.max(spareMs(schedule.msToPlannedEnd), savedMs));
    const cutOffAt = began + schedule.msToCutOff / rounds;

    this.#bugs.pending.delete(id);
    this.#active.set(id, keyOfSteps(each.found.steps));
    this.#usedMs += costMs;
    const found = await STAGES[stage].work(each.found, {
      run: (test) => tests.run(test, { phase: 'shrinking' }),
      model,
      hangMs,
      isTimeUp: () => clock.now() - began >= shrinkingMs,
      patienceMs: () =>
        Math.max(
          hangMs,
          Math.min(MOST_LIMITS * hangMs, 0.8 * (cutOffAt - clock.now()) - tests.starts.coldMs),
        ),
    });
    this.#usedMs += clock.now() - began - costMs;
    this.#active.delete(id);

    const isKept = this.#bugs.update(id, found);
    // A try that was abandoned has changed nothing, and another would be abandoned too.
    const next =
      isKept && (found !== each.found || stage === 'shrinkFurther') && stageAfter({ ...each, found });
    if (next) this.#begun.set(id, { id, stage: next, found });
    else this.#conclude({ ...each, found });
  }

  #conclude({ id, found }: Case): void {
    this.#begun.delete(id);
    // A run that was stopped can be resumed, and then tries what it had not.
    if (!this.#run.signal.aborted) this.#bugs.conclude(id, found, dispositionAfter(found, found));
  }
}
