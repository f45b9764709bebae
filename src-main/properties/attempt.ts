import type { Choices } from '../checks/choices.ts';
import type { BuiltInName, Violation } from '../model/check.ts';
import type { EventId } from '../model/event.ts';
import { isPossible, type ShownEvent, type Snapshot } from '../model/snapshot.ts';
import type { PlannedStep } from '../model/test.ts';
import { type Content, documentIn } from './document.ts';
import type { Part, Recognise } from './recognise.ts';
import type { RunningTest, StepOutcome } from './running-test.ts';

/** Long enough for a late repaint, and for a caret to blink back. */
const SETTLE_MS = 1200;
const QUOTED_LENGTH = 60;

/** The property cannot be judged here. That is neither a pass nor a violation. */
export class Undecided extends Error {}

export function need(condition: unknown, otherwise: string): asserts condition {
  if (!condition) throw new Undecided(otherwise);
}

/** What was seen after a step, which later steps may yet show to be a violation. */
export interface Suspicion extends Violation {
  property: BuiltInName;
  message: string;
  after: number;
}

/** A state to come back to. */
export interface Moment {
  contents: Content[];
  frame: string | undefined;
}

export interface AttemptContext {
  test: RunningTest;
  recognise: Recognise;
  random: Choices;
  /** The texts that the program's editors have held in this test. */
  earlierTexts: Set<string>;
  /** What is known to be violated, and so need not be tried again. */
  violated: Pick<Suspicion, 'property' | 'subject'>[];
}

/** A property that Rummage tries by itself, on one step: an edit, an option or a command that opens a window. */
export interface BuiltIn {
  names: BuiltInName[];
  /** Whether it is tried on a test's own steps, or on steps that are added to it. */
  on: 'own-step' | 'added-step';
  /** Its share of the time that generated tests take. */
  share: number;
  /** `shows` are the events of the window that the event has been seen to open, if it has. */
  suits(event: ShownEvent, known: { recognise: Recognise; shows: EventId[] | undefined }): boolean;
  check(attempt: Attempt): Promise<void>;
}

/** Cut between words, since half of a secret would not be recognised and hidden. */
function quoted(text: string): string {
  const start = text.slice(0, QUOTED_LENGTH).replace(/\S*$/, '');
  return JSON.stringify(text.length > QUOTED_LENGTH ? `${start}…` : text);
}

/** One try of a built-in property. */
export class Attempt {
  readonly test: RunningTest;
  readonly random: Choices;
  readonly earlierTexts: Set<string>;
  readonly step: PlannedStep;
  readonly held = new Set<BuiltInName>();
  violation: Suspicion | undefined;
  /** Of the first time that the step was performed. */
  outcome: StepOutcome | undefined;
  readonly #recognise: Recognise;
  readonly #isPlanned: boolean;
  readonly #violated: AttemptContext['violated'];

  constructor(context: AttemptContext, step: PlannedStep, isPlanned: boolean) {
    this.test = context.test;
    this.random = context.random;
    this.earlierTexts = context.earlierTexts;
    this.step = step;
    this.#recognise = context.recognise;
    this.#isPlanned = isPlanned;
    this.#violated = context.violated;
  }

  get screen(): Snapshot {
    return this.test.snapshot();
  }

  /** The step's own event. */
  get subject(): ShownEvent {
    const event = this.event(this.step.event);
    need(event, `${this.step.event} is not on screen.`);
    return event;
  }

  event(id: EventId): ShownEvent | undefined {
    return this.screen.events.find((event) => event.id === id);
  }

  can(event: ShownEvent | undefined): event is ShownEvent {
    return isPossible(event && this.event(event.id));
  }

  /** A menu's item is preferred to its twin on a toolbar, which may be hidden or drop down a list. */
  find(part: Part, window?: string): ShownEvent | undefined {
    const found = this.screen.events.filter(
      (event) => this.#recognise(part, event.id) && (window ?? event.window) === event.window,
    );
    return found.find(({ widget }) => widget?.role === 'menu-item') ?? found[0];
  }

  /** Another violation on the same subject would be the same bug, and cost a long wait. */
  needUnviolated(property: BuiltInName, subject: string): void {
    const isKnown = this.#violated.some((each) => each.property === property && each.subject === subject);
    need(!isKnown, 'It has been violated already.');
  }

  async doStep(): Promise<void> {
    const outcome = await this.test.perform(this.step, !this.#isPlanned || this.outcome !== undefined);
    this.outcome ??= outcome;
    if (outcome !== 'done') throw new Undecided(outcome.detail);
  }

  async do({ id }: Pick<ShownEvent, 'id'>, value?: string): Promise<void> {
    const outcome = await this.test.perform({ event: id, value }, true);
    if (outcome !== 'done') throw new Undecided(outcome.detail);
  }

  /** Gives the id of the one window that some work opens. */
  async opening(work: () => Promise<void>): Promise<string> {
    const before = new Set(this.screen.windows.map(({ id }) => id));
    await work();
    const [opened, ...others] = this.screen.windows.filter(({ id }) => !before.has(id));
    need(opened && others.length === 0, 'No single window opened.');
    return opened.id;
  }

  async close(window: string, event: Pick<ShownEvent, 'id'>, value?: string): Promise<void> {
    const others = this.screen.windows.length - 1;
    await this.do(event, value);
    const { windows } = this.screen;
    need(
      windows.length === others && windows.every(({ id }) => id !== window),
      `${window} did not just close.`,
    );
  }

  document(window: string): Content[] {
    return documentIn({ ...this.screen, pixels: this.test.pixels() }, window);
  }

  moment(window: string): Moment {
    return { contents: this.document(window), frame: this.test.frame() };
  }

  /** What a widget holds now. */
  read({ path, kind }: Content): string {
    const window = this.screen.widgets.find((widget) => widget.path === path)?.window ?? '';
    const contents = kind === 'picture' ? this.document(window) : documentIn(this.screen, window);
    const now = contents.find((each) => each.path === path);
    need(now, `${path} is covered or gone.`);
    return now.value;
  }

  /** Whether a widget holds this again, or soon does. One that changes by itself meanwhile cannot be judged. */
  async returnsTo(content: Content): Promise<boolean> {
    const seen = new Set<string>();
    if (await this.soon(() => seen.add(this.read(content)).has(content.value))) return true;
    need(seen.size === 1, `${content.path} changes by itself.`);
    return false;
  }

  soon(isMet: () => boolean): Promise<boolean> {
    return this.test.waitFor(isMet, SETTLE_MS);
  }

  /** `claim` is such as "Undo did not restore". */
  suspect(property: BuiltInName, claim: string, content: Content, { frame }: Moment): Suspicion {
    const { path, kind, value } = content;
    const [expected, actual] = kind === 'picture' ? ['', ''] : [value, this.read(content)];
    const how =
      kind === 'picture'
        ? 'it is drawn differently'
        : `expected ${quoted(expected)}, but got ${quoted(actual)}`;
    const violation = { subject: path, expected, actual, expectedFrame: frame };
    return { ...violation, property, message: `${claim} ${path}: ${how}`, after: this.test.lastStep() };
  }
}
