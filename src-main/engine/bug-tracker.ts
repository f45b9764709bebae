import { alsoHoldsFor, type Disposition, dispositionOf } from '../bugs/disposition.ts';
import { demonstrationOf, type Failure, failureIn } from '../bugs/failure.ts';
import { identityOf, isSameBug, matchBug } from '../bugs/identity.ts';
import { findingOfEntry } from '../bugs/known-bugs.ts';
import { isIgnored, statusOnMeeting } from '../bugs/status.ts';
import { isShorter, lengthOf } from '../bugs/steps.ts';
import type { Bug, BugEvidence, BugStatus, Identity, KnownBug } from '../model/bug.ts';
import { bareStep, type ModelBuilder } from '../model/model-builder.ts';
import type { SetApart } from '../model/run.ts';
import { withoutSecrets } from '../model/secrets.ts';
import type { BugStore } from './bug-store.ts';
import type { Context } from './context.ts';
import type { FinishedTest } from './events.ts';
import { SetApartList } from './set-apart-list.ts';
import type { Investigation } from './shrink/investigation.ts';
import type { TestObserver } from './test-runner.ts';

export interface TrackerContext extends Pick<Context, 'settings' | 'emit'> {
  store: BugStore;
  build: string;
  model: Pick<ModelBuilder, 'plan'>;
  /** What the run had set apart before it was cut short. */
  setApart?: SetApart[] | undefined;
}

const UNEXAMINED = { note: '', ignored: false, minimal: false, tries: 0, reproductions: 0 };

/** One from a new process cannot be a left-over of earlier tests, so it is worth more than a shorter one. */
function isBetter({ result: a }: Failure, { result: b }: Failure): boolean {
  return a.warm === b.warm ? isShorter(a.performed, b.performed) : b.warm;
}

/** Takes every finding of a run, and at once stores it as a bug or sets it apart. */
export class BugTracker implements TestObserver {
  /** The failures that have yet to be shrunk and confirmed, by their bug's id. */
  readonly pending = new Map<number, Failure>();
  /** The bug that each entry of the known-bugs file has proved to be. */
  readonly listed = new Map<KnownBug, number>();
  readonly #context: TrackerContext;
  readonly #store: BugStore;
  readonly #setApart: SetApartList;
  /** The bugs that this run has met, with the status that it gave them. */
  readonly #met = new Map<number, Bug>();
  readonly #queued = new Set<number>();
  readonly #seenCold = new Set<number>();
  /** A failure of each bug whose stored steps have seemed good enough so far. */
  readonly #spare = new Map<number, Failure>();
  /** The bugs whose stored steps did not show them on this build. */
  readonly #distrusted = new Set<number>();

  constructor(context: TrackerContext) {
    this.#context = context;
    this.#store = context.store;
    this.#setApart = new SetApartList(context.setApart ?? [], context.build, (setApart) => {
      context.emit({ type: 'insights', insights: { setApart } });
    });
    for (const bug of context.store.judged()) if (bug.status !== 'fixed') this.#met.set(bug.id, bug);
  }

  get met(): Bug[] {
    return [...this.#met.values()];
  }

  evidence(id: number): BugEvidence | undefined {
    return this.#store.evidence(id);
  }

  hear(test: FinishedTest): void {
    const { result, retried, entry } = test;
    const listed = entry && findingOfEntry(entry, result);
    for (const finding of [...result.findings, ...result.suppressed]) {
      const isListed = entry && finding === listed;
      const bug = this.record(failureIn(test, finding, this.#context.model), retried, isListed);
      if (bug && isListed) this.list(bug, entry);
    }
  }

  /** Returns the failure's bug, unless it is set apart. `retried` is the bug whose own steps these were. */
  record(failure: Failure, retried?: number, isListed = false): Bug | undefined {
    const identity = this.#identityOf(failure);
    const disposition = dispositionOf(failure.finding);
    const met = matchBug(identity, this.met);
    if (disposition.kind === 'set-apart') {
      if (!met) this.#setApart.add(disposition, identity);
      return met;
    }
    const excused = this.#setApart.find(identity);
    if (excused && alsoHoldsFor(excused, failure)) return undefined;
    // A pattern that matches one wording of a bug does not ignore the others.
    const isNews = !met || (met.status === 'ignored' && disposition.kind !== 'ignored');
    const bug = isNews
      ? this.#store.transaction(() => this.#meet(failure, identity, retried, isListed))
      : met;
    if (disposition.kind !== 'ignored') this.#consider(bug, failure);
    if (!failure.result.warm) this.#seenCold.add(bug.id);
    return bug;
  }

  /** Stores what shrinking and confirming have shown so far. False if the failure has proved to be another bug. */
  update(id: number, found: Investigation): boolean {
    const { minimal, tries, reproductions } = found;
    const bug = this.#met.get(id);
    if (!bug) return false;
    // A failure that comes late shows its true step only now.
    const identity = this.#identityOf(found);
    const others = this.#store.all().filter((other) => other.id !== id);
    if (this.#isUnproven(bug) && !isSameBug(bug, identity, bug.kind) && matchBug(identity, others)) {
      this.#forget(id);
      const twin = this.record(found);
      if (twin && !this.#isUnproven(twin)) this.pending.delete(twin.id);
      return false;
    }
    if (reproductions > 0 && bug.status === 'suspected') this.#judge(bug, 'new');
    const isLonger = lengthOf(found.result.performed) > bug.length && !this.#distrusted.has(id);
    if (bug.reproductions > 0 && (reproductions === 0 || isLonger)) return true;
    this.#distrusted.delete(id);
    this.#keep(bug, found, { minimal, tries, reproductions });
    return true;
  }

  /** Gives a failure that will be tried no more its last disposition. */
  conclude(id: number, failure: Failure, disposition: Disposition): void {
    const bug = this.#met.get(id);
    if (!bug || disposition.kind !== 'set-apart' || !this.#isUnproven(bug)) return;
    if (disposition.reason === 'reused-process' && this.#seenCold.has(id)) return;
    this.#setAside(id, disposition, this.#identityOf(failure));
  }

  /** Sets a stored bug apart, on evidence that it is none. */
  dismiss(bug: Bug, reason: SetApart['reason'], explanation: string): void {
    const finding = this.evidence(bug.id)?.finding;
    if (finding)
      this.#setAside(bug.id, { finding, reason, explanation }, { ...bug, build: this.#context.build });
  }

  distrustSteps(id: number): void {
    const [bug, spare] = [this.#met.get(id), this.#spare.get(id)];
    this.#distrusted.add(id);
    if (bug && spare) this.#consider(bug, spare);
  }

  /** Unless the run has met it by other steps. */
  markFixed(id: number): void {
    if (!this.#met.has(id)) this.#store.judge(id, 'fixed');
  }

  /** Keeps a bug from failing the run, for the reason that the entry gives. */
  list(bug: Bug, entry: KnownBug): void {
    this.listed.set(entry, bug.id);
    this.pending.delete(bug.id);
    this.#judge(bug, 'listed');
    const listedFor = Object.fromEntries([...this.listed].map(([{ reason }, id]) => [id, reason]));
    this.#context.emit({ type: 'insights', insights: { listedFor } });
  }

  #identityOf({ finding, result }: Failure): Identity {
    return identityOf(finding, result, this.#context.build);
  }

  /** No new process has shown it, and the tester has not taken it up. */
  #isUnproven({ reproductions, note, ignored }: Bug): boolean {
    return reproductions === 0 && note === '' && !ignored;
  }

  #meet(failure: Failure, identity: Identity, retried: number | undefined, isListed: boolean): Bug {
    const { finding, result, steps } = failure;
    const stored = this.#store.all();
    const own = stored.filter(({ id }) => id === retried);
    const known = matchBug(identity, own) ?? matchBug(identity, stored);
    const status = isListed ? 'listed' : statusOnMeeting(finding, known);
    const { program, setUp, exclude, oracles } = withoutSecrets(this.#context.settings, result.plainFields);
    const circumstances = { program, setUp, exclude, oracles };
    const bug =
      known ??
      this.#store.add(
        { ...UNEXAMINED, ...identity, kind: finding.kind, status, length: lengthOf(result.performed) },
        { ...circumstances, ...demonstrationOf(failure), original: steps.map(bareStep) },
      );
    // Lines move and commands change, so a bug takes its place and its program from the build that showed it.
    const delayMs = known && this.evidence(known.id)?.finding.delayMs;
    if (known) this.#change(bug, identity, { ...circumstances, finding: { ...finding, delayMs } });
    this.#met.set(bug.id, bug);
    this.#setApart.remove(identity);
    this.#judge(bug, status);
    return bug;
  }

  /** Queues a failure to be shrunk and confirmed, if that could give its bug better steps. */
  #consider(bug: Bug, failure: Failure): void {
    const { id, reproductions, minimal, length } = bug;
    const waiting = this.pending.get(id);
    if (isIgnored(bug) || (waiting ? !isBetter(failure, waiting) : this.#queued.has(id))) return;
    const isShortest = minimal && length <= lengthOf(failure.result.performed);
    if (!waiting && reproductions > 0 && isShortest && !this.#distrusted.has(id)) {
      this.#spare.set(id, failure);
      return;
    }
    this.#queued.add(id);
    this.pending.set(id, failure);
    if (reproductions === 0) this.#keep(bug, failure, { minimal: false, tries: 0 });
  }

  #keep(bug: Bug, failure: Failure, changes: Partial<Bug>): void {
    const length = lengthOf(failure.result.performed);
    this.#change(bug, { ...changes, ...this.#identityOf(failure), length }, demonstrationOf(failure));
  }

  #change(bug: Bug, changes: Partial<Bug>, evidence: Partial<BugEvidence>): void {
    Object.assign(bug, changes);
    this.#store.change(bug.id, changes, evidence);
  }

  #judge(bug: Bug, status: BugStatus): void {
    bug.status = status;
    this.#store.judge(bug.id, status);
  }

  #setAside(id: number, entry: SetApart, identity: Identity): void {
    this.#store.transaction(() => {
      this.#setApart.add(entry, identity);
      this.#forget(id);
    });
  }

  #forget(id: number): void {
    this.#met.delete(id);
    this.pending.delete(id);
    this.#store.delete(id);
  }
}
