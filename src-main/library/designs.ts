import type { Store } from '../../db/store.ts';
import type { LearnedRule } from '../model/rule.ts';
import { type SuggestedPartition, suggestPartitions } from '../strategies/partitions/suggest-partitions.ts';
import { ASSUMED_PACE } from './default-settings.ts';
import { isRunOfTests } from './run-state.ts';
import { newestRevision } from './loaded-project.ts';
import type { CurrentDesign, Pace, Revision } from './views/design.ts';

const RECENT_RUNS = 10;

export class Designs {
  readonly #store: Store;

  constructor(store: Store) {
    this.#store = store;
  }

  current(projectId: number): CurrentDesign {
    return { ...newestRevision(this.#store, projectId), draft: this.#store.projects.draft(projectId) };
  }

  save(projectId: number, text: string): Revision {
    return this.#store.transaction(() => {
      this.keepDraft(projectId, undefined);
      return this.#store.projects.revise(projectId, text);
    });
  }

  keepDraft(projectId: number, text: string | undefined): void {
    const saved = newestRevision(this.#store, projectId);
    this.#store.projects.setDraft(projectId, text === saved.text ? undefined : text);
  }

  /** Newest first. */
  revisions(projectId: number): Revision[] {
    return this.#store.projects.revisions(projectId);
  }

  pace(projectId: number): Pace {
    const run = this.#store.runs
      .of(projectId, RECENT_RUNS)
      .find((each) => each.totals.events > 0 && isRunOfTests(each));
    if (!run) return ASSUMED_PACE;
    return {
      msPerEvent: (run.totals.seconds * 1000 * run.settings.workers) / run.totals.events,
      measured: true,
    };
  }

  suggestedPartitions(projectId: number): SuggestedPartition[] {
    const stored = this.#store.models.get(projectId);
    return stored ? suggestPartitions(stored.model, stored.handlers) : [];
  }

  /** From the newest run that learned any. */
  learnedRules(projectId: number): LearnedRule[] {
    const { runs } = this.#store;
    for (const { id } of runs.of(projectId, RECENT_RUNS)) {
      const rules = runs.document(id, 'insights')?.learnedRules ?? [];
      if (rules.length > 0) return rules;
    }
    return [];
  }
}
