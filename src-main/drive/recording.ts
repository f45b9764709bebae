import { basename } from 'node:path';
import type { PerformedStep } from '../model/test.ts';
import { isDocument } from './operations.ts';
import { effectsBetween } from './effects.ts';
import type { TestRun } from './test-run.ts';
import type { LiveEvent, View } from './view.ts';

export interface Moment {
  view: View;
  time: number;
  /** How many findings there were. */
  findings: number;
}

export interface RecordingListeners {
  /** A step that the tester's own input amounted to. */
  onStep(step: PerformedStep): void;
  /** Input that reached the program, but amounts to no step. `what` is a phrase such as "a middle click". */
  onUnrecorded(what: string): void;
}

/** A step that the next input may add to: typing, a series of keys, or turns of the wheel. */
export interface Draft {
  event: LiveEvent;
  before: Moment;
  value: string;
}

/** The steps that the tester's input has amounted to so far. */
export class Recording {
  readonly #run: TestRun;
  readonly #listeners: RecordingListeners;
  draft: Draft | undefined;
  last: PerformedStep | undefined;

  constructor(run: TestRun, listeners: RecordingListeners) {
    this.#run = run;
    this.#listeners = listeners;
  }

  get now(): Moment {
    const { view, findings } = this.#run.observer;
    return { view, time: performance.now(), findings: findings.length };
  }

  async look(): Promise<void> {
    await this.#run.untilOver(() => this.#run.observer.look());
  }

  hasFailedSince({ findings }: Moment): boolean {
    return this.#run.over || this.now.findings > findings;
  }

  async add(event: LiveEvent, before: Moment, value?: string): Promise<void> {
    this.last = await this.#run.record(event, before, { value, inserted: false });
    this.#listeners.onStep({ ...this.last, reaching: event.widget?.role === 'menu' });
  }

  async endDraft(): Promise<void> {
    const { draft } = this;
    this.draft = undefined;
    if (!draft) return;
    const { event, before } = draft;
    if (event.gesture !== 'type' && event.gesture !== 'choose-file')
      return this.add(event, before, draft.value);
    // A step replaces a field's text, and adds to a document's.
    const held = isDocument(event.widget) ? undefined : this.now.view.events.get(event.id)?.widget?.value;
    const value = held ?? draft.value;
    const isFile = event.gesture === 'choose-file';
    this.#run.observer.noteSupplied({ kind: isFile ? 'file' : 'text', value });
    await this.add(event, before, isFile ? basename(value) : value);
  }

  miss(what: string): void {
    this.last = undefined;
    this.#listeners.onUnrecorded(what);
  }

  /** For input that mostly does nothing, or only scrolls or opens a menu, as a replay does by itself. */
  missIfFelt(what: string, before: Moment): void {
    const { view } = this.now;
    const { opened, closed, appeared, changed } = effectsBetween(before.view, view);
    const areMenusInvolved = view.open.length + before.view.open.length > 0;
    const changes = [opened, closed, ...(areMenusInvolved ? [] : [appeared, changed])];
    if (this.hasFailedSince(before) || changes.flat().length > 0) this.miss(what);
  }
}
