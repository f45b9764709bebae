import type { Store } from '../../db/store.ts';
import { isListedAs } from '../bugs/known-bugs.ts';
import { isOpen } from '../bugs/status.ts';
import { writingTo } from '../files/on-disk.ts';
import { writeReplayFile } from '../files/replay-file.ts';
import { UserError } from '../model/user-error.ts';
import { markdownBug } from '../report/markdown-report.ts';
import { loadBug, replayFileOf } from './evidence.ts';
import { found } from './found.ts';
import { addKnownBug, knownBugsFile, readKnownBugs } from './known-bugs-file.ts';
import { linkStack } from './link-stack.ts';
import { Sources } from './sources.ts';
import type { BugDetail, BugSummary, KnownBugListing, Triage } from './views/bug.ts';
import { exportBugTest, isTestFile } from './written-tests/export-test.ts';

/** Open bugs first, and among them the shortest. */
export function inTriageOrder<Bug extends BugSummary>(bugs: Bug[]): Bug[] {
  return bugs.toSorted((a, b) => Number(isOpen(b)) - Number(isOpen(a)) || a.length - b.length || a.id - b.id);
}

export class Bugs {
  readonly #store: Store;

  constructor(store: Store) {
    this.#store = store;
  }

  list(projectId: number): BugSummary[] {
    return inTriageOrder(this.#store.bugs.of(projectId));
  }

  detail(id: number): BugDetail {
    const bug = loadBug(this.#store, id);
    const sourceFiles = new Sources(this.#store).files(bug.projectId);
    return { ...bug, stack: linkStack(bug.finding.stack, sourceFiles) };
  }

  triage(id: number, { note, ignored }: Triage): BugSummary {
    const bug = found(this.#store.bugs.get(id), 'bug', id);
    const changes = { note: note ?? bug.note, ignored: ignored ?? bug.ignored };
    this.#store.bugs.change(id, changes);
    return { ...bug, ...changes };
  }

  listing(id: number): KnownBugListing {
    const bug = found(this.#store.bugs.get(id), 'bug', id);
    const file = knownBugsFile(found(this.#store.projects.get(bug.projectId), 'project', bug.projectId));
    return { file, reason: readKnownBugs(file).find((entry) => isListedAs(entry, bug))?.reason };
  }

  /** Adds a bug to its project's known-bugs file, and gives the file. */
  listAsKnown(id: number, reason: string): string {
    const { projectId, signature, site, message, kind, steps, finding } = loadBug(this.#store, id);
    const file = knownBugsFile(found(this.#store.projects.get(projectId), 'project', projectId));
    if (reason.trim() === '')
      throw new UserError('A known bug needs a reason.', 'Say why it may stay, such as where it is filed.');
    // An exception's site is a line, which the next build moves.
    const lasting = kind === 'exception' || site === '' ? undefined : site;
    addKnownBug(file, {
      message,
      reason: reason.trim(),
      signature,
      site: lasting,
      delayMs: finding.delayMs,
      steps,
    });
    this.#store.bugs.change(id, { status: 'listed' });
    return file;
  }

  /** Later comparisons with a baseline pass over this widget's property. */
  acceptDifference(id: number): void {
    if (!loadBug(this.#store, id).finding.difference) {
      throw new UserError(`Bug ${id} is not a difference from a baseline.`, 'Ignore it instead.');
    }
    this.triage(id, { ignored: true });
  }

  markdown(id: number): string {
    const bug = loadBug(this.#store, id);
    return markdownBug(bug, bug.program.command);
  }

  /** Writes a test if the file's name ends in `.ts`, and else a replay file. */
  export(id: number, file: string): void {
    if (isTestFile(file)) exportBugTest(this.#store, id, file);
    else writingTo(file, () => writeReplayFile(file, replayFileOf(this.#store, loadBug(this.#store, id))));
  }
}
