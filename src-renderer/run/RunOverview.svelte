<script lang="ts">
  import { checkRemarks, describeAdvice } from '../../src-main/report/check-wording.ts';
  import { plainText } from '../../src-main/report/plain-text.ts';
  import { reachRemarks } from '../../src-main/report/reach-wording.ts';
  import { describeNotRetried, titleOf } from '../../src-main/report/wording.ts';
  import type { RunDetail } from '../../src-main/library/views/run.ts';
  import type { ActiveJob } from '../lib/activity.svelte.ts';
  import { counted, formatCount } from '../lib/format.ts';
  import Button from '../ui/Button.svelte';
  import Notice from '../ui/Notice.svelte';
  import FoundBugs from './FoundBugs.svelte';
  import MeasureCard from './MeasureCard.svelte';
  import { MEASURES } from './measures.ts';
  import RemoteWorkers from './RemoteWorkers.svelte';
  import WorkerScreens from './WorkerScreens.svelte';

  const { run, job, onuntested }: { run: RunDetail; job: ActiveJob | undefined; onuntested: () => void } =
    $props();
</script>

<div class="scroll stack padded">
  {#if run.state !== 'running'}
    {#each run.verdict.gaps as { explanation }, index (index)}
      <Notice tone="danger" title={plainText(explanation)} />
    {/each}
  {/if}
  <div class="measures">
    {#each MEASURES as measure (measure.key)}<MeasureCard {measure} {run} />{/each}
  </div>
  {#if job?.progress?.remoteWorkers}<RemoteWorkers workers={job.progress.remoteWorkers} />{/if}
  <div class={{ live: job }}>
    {#if job}<WorkerScreens {job} />{/if}
    <FoundBugs {run} />
  </div>
  {#if !job}
    {#if run.reach}
      <Notice
        tone="accent"
        title="Operated {formatCount(run.reach.operated)} of {counted(run.reach.found, 'event')}."
      >
        {#each reachRemarks({ ...run.totals, reach: run.reach }) as remark (remark)}<p>{remark}</p>{/each}
        {#snippet actions()}
          {#if run.reach?.untested.length}<Button onclick={onuntested}>Show what was not tested</Button>{/if}
        {/snippet}
      </Notice>
    {/if}
    {#each checkRemarks(run.checks) as remark (remark)}<Notice tone="accent" title={remark} />{/each}
    {#if run.advice?.length}
      <Notice tone="accent" title="Advice, which fails no run">
        {#each run.advice as advice, index (index)}<p>{describeAdvice(advice)}</p>{/each}
      </Notice>
    {/if}
    {#each run.notRetried as bug (bug.bug)}<Notice tone="warning" title={describeNotRetried(bug)} />{/each}
    {#each run.setApart as { finding, explanation }, index (index)}
      <Notice tone="warning" title="Set apart: {titleOf(finding)}"><p>{plainText(explanation)}</p></Notice>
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
