import type { Store } from '../../db/store.ts';
import { replayVerdict, type ReplayVerdict } from '../bugs/replay-verdict.ts';
import { lingerFor } from '../engine/replay.ts';
import { expectationOf } from '../files/replay-file.ts';
import type { PlannedStep, TestResult } from '../model/test.ts';
import { LiveSession } from '../workers/local/live-session.ts';
import { loadBug } from './evidence.ts';
import { loadProject } from './loaded-project.ts';

type Listeners = Parameters<typeof LiveSession.open>[1];

export interface LiveReplay {
  session: LiveSession;
  steps: PlannedStep[];
  /** How long to watch after the last step. */
  lingerMs: number;
  judge: (last: TestResult) => ReplayVerdict;
}

/** The program on a private display, with the tester watching or operating it. */
export class LiveSessions {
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
    const replayed = {
      steps: [],
      expected: { ...expectationOf(finding), difference: undefined, property: undefined },
    };
    return {
      session: await this.open(projectId, listeners),
      steps,
      lingerMs: lingerFor(finding),
      judge: (result) =>
        replayVerdict(replayed, { ...result, outcomes: result.outcomes.filter((each) => each !== 'done') }),
    };
  }
}
