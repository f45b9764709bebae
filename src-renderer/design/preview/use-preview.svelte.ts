import { hasErrors } from '../../../src-main/design/diagnostic.ts';
import type { RunSettings } from '../../../src-main/library/views/run.ts';
import { call } from '../../lib/call.svelte.ts';
import { OffThread } from '../../lib/off-thread.svelte.ts';
import { query } from '../../lib/query.svelte.ts';
import { runSettings } from '../../lib/run-settings.ts';
import type { ModelIndex } from '../../model/model-index.ts';
import type { Analysis } from '../analysis.ts';
import type { PartitionPreview, PreviewInput } from './preview.ts';
import PreviewWorker from './preview.worker.ts?worker';

export interface Preview {
  /** Empty while the design has errors. */
  readonly partitions: PartitionPreview[];
  readonly pending: boolean;
  /** Whether times come from a run of this project. */
  readonly measured: boolean;
  readonly budgetMs: number;
}

/** For a component's script. The tests that a design asks for, planned off the page's thread. */
export function usePreview(
  projectId: number,
  analysis: () => Analysis | undefined,
  index: () => ModelIndex,
): Preview {
  const pace = query('designs.pace', () => ({ projectId }));
  let settings = $state.raw<RunSettings>();
  // A mistake in the settings is pointed out when a run starts.
  void runSettings(projectId)
    .catch(() => call('runs.defaults', undefined))
    .then((read) => (settings = read));

  const work = new OffThread<PreviewInput, PartitionPreview[]>(
    () => new PreviewWorker(),
    () => {
      const current = analysis();
      if (!current || !settings || !pace.data) return undefined;
      const { design, defaults, diagnostics } = current;
      const partitions = hasErrors(diagnostics) ? [] : [...design.partitions, ...defaults];
      const events = index().events.map(({ id, reach }) => ({ id, reach }));
      const { budgetMs, workers, seed } = settings;
      const costs = { inputMs: pace.data.msPerEvent, events };
      return { partitions, costs, rules: design.rules, budgetMs, workers, seed };
    },
  );

  return {
    get partitions() {
      return work.value ?? [];
    },
    get pending() {
      return work.pending;
    },
    get measured() {
      return pace.data?.measured ?? false;
    },
    get budgetMs() {
      return settings?.budgetMs ?? Infinity;
    },
  };
}
