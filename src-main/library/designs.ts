import type { Store } from '../../db/store.ts';
import { checkedDesign } from '../design/checked-design.ts';
import { skimDesign } from '../design/parse-design.ts';
import type { LearnedRule } from '../model/rule.ts';
import { type SuggestedPartition, suggestPartitions } from '../strategies/partitions/suggest-partitions.ts';
import { ASSUMED_PACE } from './default-settings.ts';
import { isRunOfTests } from './run-state.ts';
import { newestRevision } from './loaded-project.ts';
import type { CurrentDesign, Pace, Revision } from './views/design.ts';

const RECENT_RUNS = 10;

/** A command without its options, which change how a program starts and not which program it is. */
function programIn(text: string): string | undefined {
  return skimDesign(text)
    .target?.command.filter((word) => !word.startsWith('-'))
    .join(' ');
}

export class Designs {
  readonly #store: Store;

  constructor(store: Store) {
    this.#store = store;
  }

  current(projectId: number): CurrentDesign {
    return { ...newestRevision(this.#store, projectId), draft: this.#store.projects.draft(projectId) };
  }

  /** The model and its pictures go if the text names another program. */
  save(projectId: number, text: string): Revision {
    const { projects, models } = this.#store;
    return this.#store.transaction(() => {
      const before = projects
        .revisions(projectId)
        .values()
        .map((revision) => programIn(revision.text))
        .find(Boolean);
      if (before !== undefined && before !== (programIn(text) ?? before)) models.delete(projectId);
      this.keepDraft(projectId, undefined);
      return projects.revise(projectId, text);
    });
  }

  /** What the tester sees in the editor is what runs. Text that cannot run is refused, and stays a draft. */
  saveDraft(projectId: number): Revision {
    const { draft, ...saved } = this.current(projectId);
    if (draft === undefined) return saved;
    checkedDesign(draft, 'design');
    return this.save(projectId, draft);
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
