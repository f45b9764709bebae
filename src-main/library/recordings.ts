import { isDeepStrictEqual } from 'node:util';
import type { RevisionRecord } from '../../db/records.ts';
import type { Store } from '../../db/store.ts';
import { addSetUp } from '../design/edits.ts';
import { skimDesign } from '../design/parse-design.ts';
import { writingTo } from '../files/on-disk.ts';
import { writeReplayFile } from '../files/replay-file.ts';
import type { Step } from '../model/event.ts';
import { bareStep, ModelBuilder } from '../model/model-builder.ts';
import type { LearnedRule } from '../model/rule.ts';
import { UserError } from '../model/user-error.ts';
import { suggestRules } from '../strategies/suggest-rules.ts';
import { Designs } from './designs.ts';
import { editedText, loadProject, newestRevision } from './loaded-project.ts';
import type { Overrides } from './views/job.ts';
import type { Recording } from './views/recording.ts';
import { exportRecordedTest, isTestFile } from './written-tests/export-test.ts';

function setUpIn(text: string): Step[] {
  return skimDesign(text).design.setUp.map(bareStep);
}

/** The ways to keep what a tester has recorded. */
export class Recordings {
  readonly #store: Store;

  constructor(store: Store) {
    this.#store = store;
  }

  /**
   * Writes a replay file that should pass. Its set-up is the one that the recording began after.
   * A name that ends in `.ts` gets a test instead, which takes its set-up from the design.
   */
  saveTest(recording: Recording, file: string, overrides?: Overrides): void {
    const { projectId } = recording;
    const { settings, project } = loadProject(this.#store, projectId, overrides);
    const { setUp } = loadProject(this.#store, projectId, overrides, this.#revisionOf(recording)).settings;
    const steps = new ModelBuilder(this.#store.models.get(projectId)?.model)
      .plan(recording.steps)
      .map((step, index) => ({ ...step, assertions: recording.steps[index]?.assertions }));
    if (isTestFile(file)) exportRecordedTest({ ...settings, steps }, project, file);
    else
      writingTo(file, () => writeReplayFile(file, { ...settings, setUp, steps, design: project.designFile }));
  }

  /** The steps follow the set-up that they were recorded after, and no other. */
  saveAsSetUp(recording: Recording): void {
    const { projectId, steps } = recording;
    const text = editedText(this.#store, projectId);
    const extended = addSetUp(text, steps);
    const [then, now] = [setUpIn(this.#revisionOf(recording).text), setUpIn(text)];
    if (isDeepStrictEqual(now, [...then, ...steps.map(bareStep)])) {
      throw new UserError('These steps are in the set-up already.', 'Record again to add more.');
    }
    if (!isDeepStrictEqual(now, then)) {
      throw new UserError(
        'The set-up has changed since these steps were recorded.',
        'Record again, or edit it in the design.',
      );
    }
    new Designs(this.#store).save(projectId, extended);
  }

  suggestRules(projectId: number, recordings: Step[][]): LearnedRule[] {
    const stored = this.#store.models.get(projectId);
    return stored ? suggestRules(recordings, stored.model) : [];
  }

  #revisionOf({ projectId, revisionId }: Recording): RevisionRecord {
    const recorded = revisionId === undefined ? undefined : this.#store.projects.revision(revisionId);
    return recorded ?? newestRevision(this.#store, projectId);
  }
}
