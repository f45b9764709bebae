import type { EventId, GuiEvent, Step, WindowDescription } from '../../model/event.ts';
import { Novelty } from '../../model/novelty.ts';
import { Random } from '../../model/random.ts';
import type { LearnedRule, Rule } from '../../model/rule.ts';
import type { TestResult } from '../../model/test.ts';
import type { Causes } from '../rules/infer-rules.ts';
import { availability, safety } from '../rules/observations.ts';
import { isConfirmed, RuleLearner, TRIALS_TO_CONFIRM, type Hypothesis } from '../rules/rule-learner.ts';
import { situation } from '../rules/situation.ts';
import { lessonsOf, progressOf, type Lessons, type ResumeState } from './memory.ts';
import type { StrategyContext } from './strategy-context.ts';
import { EventStats } from './event-stats.ts';
import { EventIndex } from './event-index.ts';
import { ScreenEffects } from './screen-effects.ts';
import { TUNING, type Tuning } from './tuning.ts';
import { ValuePicker } from './value-picker.ts';

/** The program may have changed since an earlier run, so its rules must pass this many trials again. */
const TRIALS_TO_RECONFIRM = 2;
/** Mostly ordinary values: a boundary value that the program turns down leaves later steps nothing to act on. */
const BOUNDARY_CHANCE = 0.3;

/** What the tests so far have shown. Every source of tests in a run adds to it and draws on it. */
export class Knowledge {
  readonly context: StrategyContext;
  /** What is carried over from an earlier run, and what from an interrupted one. */
  readonly lessons: Lessons | undefined;
  readonly progress: ResumeState | undefined;
  readonly random: Random;
  readonly stats: EventStats;
  readonly effects = new ScreenEffects();
  readonly tuning: Tuning;
  /** The events that are new or different since the last run. */
  readonly changed: Set<EventId>;
  readonly values: ValuePicker;
  /** Rules about when events are available, and about when they fail. */
  readonly order: RuleLearner;
  readonly harm = new RuleLearner();
  /** The events that this run has performed. */
  readonly operated: Set<EventId>;
  readonly #novelty = new Novelty();
  readonly #windows: Map<string, WindowDescription>;
  #index: EventIndex | undefined;
  #stepsOnIndex = 0;
  #hasNews = false;
  #tests: number;

  /** What exploring gave is heard and let go, since it holds every window's picture. */
  constructor({ explored = [], ...context }: StrategyContext) {
    const { model, design, handlers, seed } = context;
    this.context = context;
    this.lessons = lessonsOf(context);
    this.progress = progressOf(context);
    this.#tests = this.progress?.tests ?? 0;
    // A resumed run must not draw the same tests again.
    this.random = new Random(seed + this.#tests * 7919);
    this.tuning = { ...TUNING, ...context.tuning };
    this.changed = new Set(context.first);
    this.stats = new EventStats(this.tuning, this.lessons?.stats);
    this.values = new ValuePicker(design.values, handlers.constants, this.random);
    const mostTrials = this.progress ? Infinity : TRIALS_TO_CONFIRM - TRIALS_TO_RECONFIRM;
    this.order = new RuleLearner(
      (id) => this.#causesOf(id),
      this.lessons?.hypotheses
        .filter(({ rule }) => model.get(rule.event))
        .map((hypothesis) => ({ ...hypothesis, trials: Math.min(hypothesis.trials, mostTrials) })),
    );
    this.operated = new Set(this.progress?.operated);
    this.#windows = new Map(model.snapshot().windows.map((window) => [window.id, window]));
    for (const result of explored) this.#hearOthers(result);
  }

  get index(): EventIndex {
    const { model, handlers, isExcluded } = this.context;
    const windows = [...this.#windows.values()];
    return (this.#index ??= new EventIndex({ windows, events: model.events }, handlers, isExcluded));
  }

  /** An event that quits can only be the last of a test. */
  quitRules(events: EventId[]): Rule[] {
    const quitting = events.filter((id) => this.context.model.get(id)?.quits);
    return quitting.map((event) => ({ kind: 'only', event, position: 'last' }));
  }

  /** Gives a value to each step that takes one and has none. */
  withValues(steps: Step[]): Step[] {
    return steps.map((step) => {
      const event = this.context.model.get(step.event);
      return event && step.value === undefined ? this.values.step(event, BOUNDARY_CHANCE) : step;
    });
  }

  /** Takes in a result, and gives the indexes of the planned steps that reached new code. */
  hear(steps: Step[], result: TestResult): number[] {
    const { performed, windows, sightings } = result;
    this.#tests++;
    this.order.learn(availability(steps, result, (id) => this.order.hasFailed(id)));
    this.harm.learn(safety(steps, result));
    this.effects.record(result);
    for (const window of windows) this.#windows.set(window.id, window);
    for (const { event } of performed) this.operated.add(event);
    const news = this.#novelty.of(result);
    // The root keeps one large handler from outweighing every event that has not been tried.
    const yields = performed.map(({ rarity = 0 }, at) => Math.sqrt(rarity) + Number(news[at]?.hasNewEffect));
    this.stats.record(steps, result, yields);
    this.#hasNews ||=
      sightings.length > 0 || result.ended === 'quit' || news.some(({ hasNewEffect }) => hasNewEffect);
    // Working the index out again costs in proportion to the model, so after short tests it waits for more news.
    this.#stepsOnIndex += performed.length + 1;
    if (this.#hasNews && this.#stepsOnIndex * 25 >= this.context.model.events.length) this.#forgetIndex();
    return performed
      .filter((step, at) => !step.inserted && news[at]?.hasNewCode)
      .map(({ planned }) => planned);
  }

  /** The learned rules that the design does not have yet. */
  learned(): LearnedRule[] {
    const written = new Set(this.context.design.rules.map((rule) => JSON.stringify(rule)));
    const quits = this.quitRules(this.index.events.map(({ id }) => id)).map((rule) => ({
      rule,
      evidence: `${rule.event} ended the program.`,
      confirmed: true,
    }));
    return [...this.order.about().filter(isWorthOffering).map(offered), ...quits].filter(
      ({ rule }) => !written.has(JSON.stringify(rule)),
    );
  }

  save(): {
    lessons: Omit<Lessons, 'corpus'>;
    progress: Omit<ResumeState, 'finished' | 'partitions' | 'listed'>;
  } {
    return {
      lessons: { stats: this.stats.save(), hypotheses: structuredClone(this.order.about()) },
      progress: { tests: this.#tests, operated: [...this.operated] },
    };
  }

  #causesOf(id: EventId): Causes {
    const events = this.context.model.events.filter(({ kind }) => kind !== 'menu');
    const ids = (test: (event: GuiEvent) => boolean) =>
      events
        .filter(test)
        .map((event) => event.id)
        .sort();
    return {
      enablers: ids(({ enables }) => enables.includes(id)),
      disablers: ids((event) => this.effects.of(event.id).disables.has(id)),
    };
  }

  #forgetIndex(): void {
    this.#index = undefined;
    this.#stepsOnIndex = 0;
    this.#hasNews = false;
  }

  /** Hears a result whose planned steps are not known. Those that were performed stand in for them. */
  #hearOthers(result: TestResult): void {
    const own = result.performed.filter((step, index, all) => all[index + 1]?.planned !== step.planned);
    const places = new Map(own.map(({ planned }, index) => [planned, index]));
    const performed = result.performed.map((step) => ({ ...step, planned: places.get(step.planned) ?? 0 }));
    this.hear(own, { ...result, performed, outcomes: own.map(() => 'done') });
  }
}

/** Most guesses are overturned within a few tests, and would only waste the tester's attention. */
function isWorthOffering(hypothesis: Hypothesis): boolean {
  return 2 * hypothesis.trials >= TRIALS_TO_CONFIRM;
}

function offered(hypothesis: Hypothesis): LearnedRule {
  const { rule, explained, allowed, trials } = hypothesis;
  const seen = `${rule.event} was unavailable in all ${explained} cases ${situation(rule)}`;
  const otherwise =
    allowed > 0 ? `, and available in ${allowed} other ${allowed === 1 ? 'case' : 'cases'}` : '';
  const tested =
    trials > 0
      ? ` The rule then held in ${trials} ${trials === 1 ? 'test' : 'tests'} that went against it.`
      : '';
  return { rule, evidence: `${seen}${otherwise}.${tested}`, confirmed: isConfirmed(hypothesis) };
}
