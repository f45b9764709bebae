<script lang="ts">
  import { plainText } from '../../src-main/report/plain-text.ts';
  import type { RunDetail } from '../../src-main/library/views/run.ts';
  import type { ActiveJob } from '../lib/activity.svelte.ts';
  import Notice from '../ui/Notice.svelte';
  import FoundBugs from './FoundBugs.svelte';
  import MeasureCard from './MeasureCard.svelte';
  import { MEASURES } from './measures.ts';
  import RemoteWorkers from './RemoteWorkers.svelte';
  import WorkerScreens from './WorkerScreens.svelte';

  const { run, job }: { run: RunDetail; job: ActiveJob | undefined } = $props();
</script>

<div class="scroll stack padded">
  {#if run.problem}<Notice tone="danger" title={run.problem} />{/if}
  <div class="measures">
    {#each MEASURES as measure (measure.key)}<MeasureCard {measure} {run} />{/each}
  </div>
  {#if job?.progress?.remoteWorkers}<RemoteWorkers workers={job.progress.remoteWorkers} />{/if}
  <div class={{ live: job }}>
    {#if job}<WorkerScreens {job} />{/if}
    <FoundBugs bugs={run.bugs} running={run.state === 'running'} />
  </div>
  {#if !job}
    {#each run.setApart as { message, suppression }, index (index)}
      <Notice tone="warning" title="Caused by the sandbox, not by the program: {plainText(message, 200)}">
        <p>{suppression?.explanation}</p>
      </Notice>
    {/each}
    {#each run.notices as notice, index (index)}<Notice tone="accent" title={notice} />{/each}
  {/if}
</div>

<style>
  .measures {
    display: grid;
    grid-template-columns: repeat(4, 1fr);
    gap: var(--space-3);
  }

  .live {
    display: grid;
    flex: 1;
    grid-template: minmax(0, 1fr) / minmax(0, 2fr) minmax(0, 1fr);
    gap: var(--space-3);
    min-height: 240px;
  }
</style>
