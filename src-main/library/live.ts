import type { Store } from '../../db/store.ts';
import { replayVerdict, type ReplayVerdict } from '../bugs/replay-verdict.ts';
import { lingerFor } from '../engine/replay.ts';
import { writingTo } from '../files/on-disk.ts';
import { expectationOf, writeReplayFile } from '../files/replay-file.ts';
import type { Step } from '../model/event.ts';
import { ModelBuilder } from '../model/model-builder.ts';
import type { LearnedRule } from '../model/rule.ts';
import type { PlannedStep, TestResult } from '../model/test.ts';
import { suggestRules } from '../strategies/suggest-rules.ts';
import { LiveSession } from '../workers/local/live-session.ts';
import { loadBug } from './evidence.ts';
import { loadProject } from './loaded-project.ts';
import type { Overrides } from './views/job.ts';

type Listeners = Parameters<typeof LiveSession.open>[1];

export interface LiveReplay {
  session: LiveSession;
  steps: PlannedStep[];
  /** How long to watch after the last step. */
  lingerMs: number;
  judge: (last: TestResult) => ReplayVerdict;
}

/** The program on a private display, with the tester watching or operating it. */
export class Live {
  readonly #store: Store;

  constructor(store: Store) {
    this.#store = store;
  }

  async open(projectId: number, listeners: Listeners): Promise<LiveSession> {
    return LiveSession.open(loadProject(this.#store, projectId).settings, listeners);
  }

  async openBug(bugId: number, listeners: Listeners): Promise<LiveReplay> {
    const { projectId, steps, finding } = loadBug(this.#store, bugId);
    // A live session does not compare states, and each of its results holds only the latest step.
    const replayed = { steps: [], expected: { ...expectationOf(finding), difference: undefined } };
    return {
      session: await this.open(projectId, listeners),
      steps,
      lingerMs: lingerFor(finding),
      judge: (result) =>
        replayVerdict(replayed, { ...result, outcomes: result.outcomes.filter((each) => each !== 'done') }),
    };
  }

  /** Writes a recording as a replay file that should pass. */
  saveTest(projectId: number, steps: Step[], file: string, overrides?: Overrides): void {
    const { settings, project } = loadProject(this.#store, projectId, overrides);
    const planned = new ModelBuilder(this.#store.models.get(projectId)?.model).plan(steps);
    writingTo(file, () => writeReplayFile(file, { ...settings, steps: planned, design: project.designFile }));
  }

  suggestRules(projectId: number, recordings: Step[][]): LearnedRule[] {
    const stored = this.#store.models.get(projectId);
    return stored ? suggestRules(recordings, stored.model) : [];
  }
}
