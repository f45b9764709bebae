import { Choices, type ChoiceSource } from '../checks/choices.ts';
import type { BuiltInName, CheckTally, PropertySettings } from '../model/check.ts';
import type { EventId } from '../model/event.ts';
import type { ShownEvent, Snapshot } from '../model/snapshot.ts';
import type { PerformedStep, PlannedStep } from '../model/test.ts';
import { Attempt, type AttemptContext, type BuiltIn, Undecided } from './attempt.ts';
import { cancel } from './cancel.ts';
import { leak } from './leak.ts';
import { type Recognise, recogniser } from './recognise.ts';
import type { RunningTest, StepOutcome } from './running-test.ts';
import { saveAndOpen } from './save-and-open.ts';
import { toggle } from './toggle.ts';
import { undoRedo } from './undo-redo.ts';

const BUILT_INS = [undoRedo, cancel, toggle, saveAndOpen, leak];

export interface AttemptRequest {
  step: PlannedStep;
  /** The step is the test's own, and so is performed whatever comes of the property. */
  isPlanned: boolean;
  source: ChoiceSource;
  earlierTexts: Set<string>;
}

/** The built-in properties that the design leaves on, for one worker. */
export class BuiltIns {
  readonly all: BuiltIn[];
  readonly #settings: PropertySettings;
  readonly #recognise: Recognise;
  /** For each command that has opened a window, that window's events. */
  readonly #shown = new Map<EventId, EventId[]>();
  readonly #violated: AttemptContext['violated'] = [];
  #tallies = new Map<BuiltInName, CheckTally>();

  constructor(settings: PropertySettings = {}) {
    this.#settings = settings;
    this.#recognise = recogniser(settings);
    this.all = BUILT_INS.filter(({ names }) => names.some(this.#isOn));
  }

  learn(performed: PerformedStep[]): void {
    for (const { event, gesture, effects } of performed) {
      const onlyOpens = gesture === 'click' && effects.opened.length === 1 && effects.closed.length === 0;
      if (onlyOpens) this.#shown.set(event, effects.appeared);
    }
  }

  suits(builtIn: BuiltIn, event: ShownEvent): boolean {
    return builtIn.suits(event, { recognise: this.#recognise, shows: this.#shown.get(event.id) });
  }

  canUndo({ events }: Snapshot): boolean {
    return events.some(({ id, enabled }) => enabled && this.#recognise('undo', id));
  }

  /** What has come of every property since the last call. */
  takeTallies(): Record<string, CheckTally> {
    const names = this.all.flatMap(({ names }) => names).filter(this.#isOn);
    const tallies = Object.fromEntries(names.map((name) => [name, this.#tallyOf(name)]));
    this.#tallies = new Map();
    return tallies;
  }

  /** Tries a property, and reports a violation with the step that tries it again. */
  async try(
    builtIn: BuiltIn,
    test: RunningTest,
    { step, isPlanned, source, earlierTexts }: AttemptRequest,
  ): Promise<{
    outcome: StepOutcome | undefined;
    decided: BuiltInName[];
    obstacle: string;
    isViolated: boolean;
  }> {
    const from = test.lastStep() + 1;
    const random = new Choices(source);
    // A step that names its choices asks for this very try.
    const violated = Array.isArray(source) ? [] : this.#violated;
    const attempt = new Attempt(
      { test, random, earlierTexts, violated, recognise: this.#recognise },
      step,
      isPlanned,
    );
    let obstacle = '';
    try {
      await builtIn.check(attempt);
    } catch (error) {
      if (!(error instanceof Undecided)) throw error;
      obstacle = error.message;
    }

    const decided = [...attempt.held];
    // A wrong result after an exception is that exception's doing.
    if (attempt.violation && this.#isOn(attempt.violation.property) && !test.hasFailed()) {
      const { property, message, after, ...violation } = attempt.violation;
      const trial = { from, step: { ...step, check: { property, choices: random.made } } };
      test.report({
        kind: 'property',
        origin: 'property',
        property,
        message,
        stack: '',
        violation,
        after,
        trial,
      });
      decided.push(property);
      violated.push({ property, subject: violation.subject });
    }
    for (const name of builtIn.names) {
      if (decided.includes(name)) this.#tallyOf(name).tried++;
      else this.#tallyOf(name).obstacle = obstacle;
    }
    return { outcome: attempt.outcome, decided, obstacle, isViolated: decided.length > attempt.held.size };
  }

  readonly #isOn = (name: BuiltInName): boolean => this.#settings[name] !== false;

  #tallyOf(name: BuiltInName): CheckTally {
    const tally = this.#tallies.get(name) ?? { tried: 0, asked: {} };
    this.#tallies.set(name, tally);
    return tally;
  }
}
