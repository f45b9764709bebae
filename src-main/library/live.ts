import type { Store } from '../../db/store.ts';
import { writingTo } from '../files/on-disk.ts';
import { writeReplayFile } from '../files/replay-file.ts';
import type { Step } from '../model/event.ts';
import { ModelBuilder } from '../model/model-builder.ts';
import type { LearnedRule } from '../model/rule.ts';
import type { PlannedStep } from '../model/test.ts';
import { suggestRules } from '../strategies/suggest-rules.ts';
import { LiveSession } from '../workers/local/live-session.ts';
import { loadBug } from './evidence.ts';
import { loadProject } from './loaded-project.ts';
import type { Overrides } from './views/job.ts';

type Listeners = Parameters<typeof LiveSession.open>[1];

/** The program on a private display, with the tester watching or operating it. */
export class Live {
  readonly #store: Store;

  constructor(store: Store) {
    this.#store = store;
  }

  async open(projectId: number, listeners: Listeners): Promise<LiveSession> {
    return LiveSession.open(loadProject(this.#store, projectId).settings, listeners);
  }

  async openBug(
    bugId: number,
    listeners: Listeners,
  ): Promise<{ session: LiveSession; steps: PlannedStep[] }> {
    const { projectId, steps } = loadBug(this.#store, bugId);
    return { session: await this.open(projectId, listeners), steps };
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
