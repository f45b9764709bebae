import { hash } from 'node:crypto';
import { setTimeout as delay } from 'node:timers/promises';
import type { ModelRecord } from '../../db/records.ts';
import { formatDiagnostic } from '../design/diagnostic.ts';
import { parseDesign, type ParsedDesign } from '../design/parse-design.ts';
import { Explorer } from '../explore/explorer.ts';
import { carryOver } from '../model/model-changes.ts';
import { joinHandlers } from '../mine/join.ts';
import { mineSource } from '../mine/mine-source.ts';
import type { MinedSource } from '../mine/mined-source.ts';
import type { EventId, Model } from '../model/event.ts';
import { type HandlerMap, NO_HANDLERS } from '../model/handler.ts';
import { ModelBuilder } from '../model/model-builder.ts';
import { counted } from '../report/wording.ts';
import { checkedDesign } from '../library/loaded-project.ts';
import type { Session } from './session.ts';
import { startProgram } from './start-program.ts';

/** Of the time left: for events that the design names and exploring has yet to find, and for late mining. */
const SEARCH_SHARE = 0.5;
const MINING_SHARE = 0.25;
const SAVE_EVERY_MS = 5000;
const NAMES_SHOWN = 5;

function listed(verb: string, events: EventId[]): string[] {
  const names = events.slice(0, NAMES_SHOWN).join(', ') + (events.length > NAMES_SHOWN ? ', …' : '');
  return events.length > 0 ? [`${counted(events.length, 'event')} ${verb} (${names})`] : [];
}

/** Gets to know the program: starts it, mines its source meanwhile, and explores what is not in the store. */
export class Survey {
  /** Gives nothing without a source folder, or if mining failed. */
  readonly mining: Promise<MinedSource | undefined>;
  readonly #session: Session;
  readonly #stored: ModelRecord | undefined;
  #mined: MinedSource | undefined;
  #explored = false;
  #savedAt = Date.now();
  handlers: HandlerMap = NO_HANDLERS;
  /** Events that are new or different since the stored model. */
  changed: EventId[] = [];

  constructor(session: Session) {
    const { store, subject } = session;
    this.#session = session;
    this.#stored = store.models.get(subject.project.id);
    this.mining = this.#mine(subject.source);
    session.onTick(() => {
      if (session.phase === 'exploring' && Date.now() - this.#savedAt > SAVE_EVERY_MS) this.save();
    });
    session.onResult((_origin, _steps, { windows }) => {
      for (const { id, portrait } of windows)
        if (portrait) store.models.putPortrait(subject.project.id, id, portrait);
    });
  }

  /** Whether the stored model was made from another build, or with another set-up. */
  get #programChanged(): boolean {
    return this.#stored !== undefined && this.#stored.build !== this.#session.build;
  }

  /** Starts the program on every worker. A stored model of this very build is taken up if `reuse` agrees. */
  async start(reuse: (stored: Model) => boolean): Promise<void> {
    const session = this.#session;
    const { workers, subject } = session;
    session.enter('starting');
    const results = await startProgram(session);
    const { program } = subject.settings;
    const circumstances = [program.environment, program.fixtures, subject.parsed.design.setUp];
    session.build = hash('sha1', JSON.stringify([(await workers.describe()).build, circumstances]));
    if (this.#stored && !this.#programChanged && reuse(this.#stored.model)) {
      session.model = new ModelBuilder(this.#stored.model);
    }
    for (const result of results) session.hear('start', [], result);
  }

  /** Explores for a share of the time left, stores the model, and reads the design against it. */
  async explore(share: number): Promise<ParsedDesign> {
    const session = this.#session;
    const { budget, model, subject } = session;
    const explorer = new Explorer(model, subject.parsed);
    const unsettled = () =>
      parseDesign(subject.revision.text, model.snapshot()).diagnostics.length >
      subject.parsed.diagnostics.length;
    this.#explored = true;
    if (!model.complete || unsettled()) {
      session.enter('exploring');
      await session.drive(explorer, budget.share(share));
      if (!explorer.done && unsettled()) await session.drive(explorer, budget.share(SEARCH_SHARE));
    }
    await this.#awaitMining();
    if (this.#stored && this.#programChanged) this.#noteChanges(this.#stored.model);
    const snapshot = model.snapshot();
    this.handlers = joinHandlers(this.#mined, snapshot);
    this.save();
    const parsed = checkedDesign(subject.revision.text, subject.designName, snapshot);
    for (const warning of parsed.diagnostics) session.notify(formatDiagnostic(warning, subject.designName));
    return parsed;
  }

  /** Joins the source again, for the events that have been found since exploring. */
  finish(): void {
    if (this.#explored) this.handlers = joinHandlers(this.#mined, this.#session.model.snapshot());
    this.save();
  }

  /** A job that never got to exploring leaves the stored model alone. */
  save(): void {
    const { store, subject, build, model } = this.#session;
    if (!this.#explored) return;
    this.#savedAt = Date.now();
    const sourceFiles = Object.values(this.#mined?.paths ?? {});
    store.models.put(subject.project.id, build, {
      model: model.snapshot(),
      handlers: this.handlers,
      sourceFiles,
    });
  }

  async #mine(source: string | undefined): Promise<MinedSource | undefined> {
    try {
      if (source !== undefined) this.#mined = await mineSource(source, this.#session.inBudget);
    } catch (error) {
      if (!this.#session.inBudget.aborted)
        this.#session.notify(`Testing goes on without the source. ${(error as Error).message}`);
    }
    return this.#mined;
  }

  async #awaitMining(): Promise<void> {
    const { budget, signal } = this.#session;
    const waitMs = Math.max(1, budget.leftMs * MINING_SHARE);
    const late = delay(waitMs, 'late', { ref: false, signal }).catch(() => undefined);
    if ((await Promise.race([this.mining, late])) === 'late') {
      this.#session.notify(
        'Mining the source did not finish in time to guide the tests. A larger budget would let it.',
      );
    }
    signal.throwIfAborted();
  }

  #noteChanges(before: Model): void {
    const { added, removed, changed } = carryOver(before, this.#session.model);
    const altered = changed.map(({ event }) => event);
    this.changed = [...added, ...altered];
    const parts = [...listed('added', added), ...listed('removed', removed), ...listed('changed', altered)];
    this.#session.notify(
      `The program has changed since it was last explored: ${parts.join('; ') || 'its events are the same'}.`,
    );
  }
}
