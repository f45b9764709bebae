import type { Store } from '../../../db/store.ts';
import type { EngineEvent } from '../../engine/events.ts';
import type { ExploredProgram } from '../../model/run.ts';

/** Stores what a job learns of its project's program. */
export class ModelRecorder {
  /** As it was before the job. */
  readonly stored: ExploredProgram | undefined;
  readonly #store: Store;
  readonly #projectId: number;

  constructor(store: Store, projectId: number) {
    this.#store = store;
    this.#projectId = projectId;
    this.stored = store.models.get(projectId);
  }

  hear(event: EngineEvent): void {
    const { models } = this.#store;
    if (event.type === 'result') {
      for (const { id, portrait } of event.test.result.windows) {
        if (portrait) models.putPortrait(this.#projectId, id, portrait);
      }
    }
    if (event.type === 'model' && !this.#isWorse(event.explored)) {
      const { build, ...content } = event.explored;
      models.put(this.#projectId, build, content);
    }
  }

  /** Exploring again may be stopped half-way. */
  #isWorse({ build, model }: ExploredProgram): boolean {
    return this.stored?.build === build && this.stored.model.complete && !model.complete;
  }
}
