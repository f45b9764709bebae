import type { BugEvidence, BugRecord, BugStatus } from '../../db/records.ts';
import type { Store } from '../../db/store.ts';
import type { Doubt } from '../bugs/doubt.ts';
import { type Failure, lengthOf } from '../bugs/failure.ts';
import type { Investigation } from './shrink/investigate.ts';
import { matchBug } from '../bugs/match-bug.ts';
import { type Cause, causeOf, sameCause } from '../bugs/cause.ts';
import type { Finding } from '../model/finding.ts';
import { bareStep } from '../model/model-builder.ts';
import { isOpen } from '../report/run-report.ts';
import type { WorkerSettings } from '../model/worker-settings.ts';
import { evidenceFrom } from '../library/evidence.ts';
import type { BugSummary } from '../library/views/bug.ts';

const UNEXAMINED = {
  status: 'new',
  note: '',
  ignored: false,
  length: 0,
  minimal: false,
  tries: 0,
  reproductions: 0,
} as const;

export interface TrackerContext {
  store: Store;
  projectId: number;
  runId: number;
  settings: WorkerSettings;
  build(): string;
  onBug(bug: BugSummary): void;
}

function causeOfFailure({ finding, result }: Failure): Cause {
  return causeOf(finding, result.performed);
}

/** One from a new process cannot be a left-over of earlier tests, so it is worth more than a shorter one. */
function isBetter({ result: a }: Failure, { result: b }: Failure): boolean {
  return (Number(a.warm) - Number(b.warm) || a.performed.length - b.performed.length) < 0;
}

/** Turns a run's failures into one stored bug for each cause, and gives each its status. */
export class BugTracker {
  /** The failures that have yet to be shrunk and confirmed, by their bug's id. */
  readonly pending = new Map<number, Failure>();
  /** What went wrong but is not shown to be the program's fault, by signature. */
  readonly setApart = new Map<string, Finding>();
  readonly #context: TrackerContext;
  /** The bugs that this run has met, with the status that it gave them. */
  readonly #met = new Map<number, BugRecord>();
  readonly #doubted: (Cause & Doubt)[] = [];

  constructor(context: TrackerContext) {
    this.#context = context;
    for (const bug of context.store.bugs.judgedBy(context.runId)) {
      if (bug.status !== 'fixed') this.#met.set(bug.id, bug);
    }
  }

  get met(): BugRecord[] {
    return [...this.#met.values()];
  }

  get openBugs(): number {
    return this.met.filter(isOpen).length;
  }

  putAside(finding: Finding): void {
    this.setApart.set(causeOf(finding).signature, finding);
  }

  /** Stores a failure at once, and returns its bug. `retried` is the bug whose own steps these were. */
  record(failure: Failure, retried?: number): BugRecord | undefined {
    if (this.#isDoubted(failure)) return undefined;
    const met = this.#match(failure, this.met);
    if (!met) return this.#context.store.transaction(() => this.#meet(failure, retried));
    const waiting = this.pending.get(met.id);
    if (waiting ? isBetter(failure, waiting) : retried === met.id && met.tries === 0)
      this.#await(met, failure);
    return met;
  }

  markFixed(id: number): void {
    const { store, runId } = this.#context;
    if (!this.#met.has(id)) store.bugs.judge(id, runId, 'fixed');
  }

  /** Takes what shrinking and confirming have shown of a pending failure, each time that they learn more. */
  conclude(id: number, investigation: Investigation): void {
    const { minimal, tries, reproductions, doubt } = investigation;
    const bug = this.#met.get(id);
    this.pending.delete(id);
    if (!bug) return;
    // A failure that comes late shows its true step only now, and may prove to be another's.
    const twin = this.#match(
      investigation,
      this.met.filter((other) => other !== bug),
    );
    // A run that was cut short may have left it known, but never confirmed.
    const unproven = bug.status === 'new' || (bug.reproductions === 0 && bug.note === '');
    if (twin && bug.status === 'new') {
      this.#forget(bug);
    } else if (doubt && unproven) {
      this.#forget(bug);
      this.#doubted.push({ ...bug, ...doubt });
      this.putAside({
        ...investigation.finding,
        suppression: { reason: 'probe', explanation: doubt.advice },
      });
    } else if (reproductions > 0 || bug.reproductions === 0) {
      this.#keep(bug, investigation, { minimal, tries, reproductions });
      this.#context.onBug(bug);
    }
  }

  #isDoubted(failure: Failure): boolean {
    const cause = causeOfFailure(failure);
    return this.#doubted.some(
      ({ covers, ...other }) =>
        (covers === 'all' || (covers === 'warm' && failure.result.warm)) && sameCause(other, cause),
    );
  }

  #match(failure: Failure, bugs: BugRecord[]): BugRecord | undefined {
    const known = bugs.map((bug) => ({ ...bug, bug, current: this.#met.has(bug.id) }));
    return matchBug(failure.finding, causeOfFailure(failure), known)?.bug;
  }

  #meet(failure: Failure, retried: number | undefined): BugRecord {
    const { store, projectId, runId } = this.#context;
    const stored = store.bugs.of(projectId);
    const known =
      this.#match(
        failure,
        stored.filter(({ id }) => id === retried),
      ) ?? this.#match(failure, stored);
    const status: BugStatus = known ? (known.status === 'fixed' ? 'back' : 'known') : 'new';
    const bug = { ...(known ?? this.#add(failure)), status };
    store.bugs.judge(bug.id, runId, status);
    this.#met.set(bug.id, bug);
    this.setApart.delete(bug.signature);
    this.#refresh(bug, failure);
    const settled = bug.minimal && bug.tries > 0 && bug.id === retried;
    if (!settled && !bug.ignored) this.#await(bug, failure);
    this.#context.onBug(bug);
    return bug;
  }

  #add(failure: Failure): BugRecord {
    const { store, projectId, settings } = this.#context;
    const { kind, message } = failure.finding;
    const seen = { firstSeenAt: Date.now(), lastSeenAt: Date.now(), build: this.#context.build() };
    const bug = store.bugs.add({
      ...UNEXAMINED,
      ...causeOfFailure(failure),
      ...seen,
      projectId,
      kind,
      message,
    });
    store.bugs.putEvidence(bug.id, {
      ...settings,
      ...evidenceFrom(failure),
      original: failure.steps.map(bareStep),
    });
    return bug;
  }

  /** Lines move and commands change, so a bug takes its place and its program from the build that showed it. */
  #refresh(bug: BugRecord, failure: Failure): void {
    const { program, setUp, oracles } = this.#context.settings;
    const { finding } = failure;
    const sighting = { site: causeOfFailure(failure).site, message: finding.message, lastSeenAt: Date.now() };
    this.#change(bug, { ...sighting, build: this.#context.build() }, { program, setUp, oracles, finding });
  }

  #await(bug: BugRecord, failure: Failure): void {
    this.pending.set(bug.id, failure);
    // Steps that have been confirmed stay until better ones are.
    if (bug.tries === 0) this.#keep(bug, failure, { minimal: false });
  }

  #keep(bug: BugRecord, failure: Failure, verdict: Partial<BugRecord>): void {
    const { site } = causeOfFailure(failure);
    const changes = { ...verdict, site, message: failure.finding.message, length: lengthOf(failure.result) };
    this.#change(bug, changes, evidenceFrom(failure));
  }

  #change(bug: BugRecord, changes: Partial<BugRecord>, evidence: Partial<BugEvidence>): void {
    const { store } = this.#context;
    Object.assign(bug, changes);
    store.transaction(() => {
      const before = store.bugs.evidence(bug.id);
      if (before) store.bugs.putEvidence(bug.id, { ...before, ...evidence });
      store.bugs.change(bug.id, changes);
    });
  }

  #forget({ id }: BugRecord): void {
    this.#met.delete(id);
    this.#context.store.bugs.delete(id);
  }
}
