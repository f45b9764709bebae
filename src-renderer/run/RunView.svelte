<script lang="ts">
  import type { ProjectSummary } from '../../src-main/library/views/project.ts';
  import type { RunDetail, RunSummary } from '../../src-main/library/views/run.ts';
  import { activity, type ActiveJob } from '../lib/activity.svelte.ts';
  import { query } from '../lib/query.svelte.ts';
  import Loaded from '../ui/Loaded.svelte';
  import Tabs from '../ui/Tabs.svelte';
  import CodeCoverage from './CodeCoverage.svelte';
  import EventPairs from './EventPairs.svelte';
  import RunComparison from './RunComparison.svelte';
  import RunHeader from './RunHeader.svelte';
  import RunOverview from './RunOverview.svelte';
  import UntestedEvents from './UntestedEvents.svelte';

  const TABS = [
    { value: 'overview', label: 'Overview' },
    { value: 'untested', label: 'Not tested' },
    { value: 'pairs', label: 'Event pairs' },
    { value: 'code', label: 'Code coverage' },
    { value: 'compare', label: 'Compare' },
  ] as const;

  const { project, runId, runs }: { project: ProjectSummary; runId: number; runs: RunSummary[] } = $props();
  const detail = query('runs.detail', () => ({ runId }));
  let tab = $state<(typeof TABS)[number]['value']>('overview');

  /** The stored run, brought up to this instant by what its job has reported since. */
  function upToDate(run: RunDetail, { progress, samples }: ActiveJob): RunDetail {
    const stored = run.samples.at(-1)?.seconds ?? -1;
    const later = samples.filter(({ seconds }) => seconds > stored);
    // The job does not know of a bug that the tester has just ignored.
    const totals = { ...(progress?.totals ?? run.totals), bugs: run.totals.bugs };
    return { ...run, totals, samples: [...run.samples, ...later] };
  }
</script>

<Loaded query={detail}>
  {#snippet children(stored)}
    {const job = $derived(activity.job?.progress?.runId === stored.id ? activity.job : undefined)}
    {const run = $derived(job ? upToDate(stored, job) : stored)}
    <RunHeader {run} {job} />
    <Tabs label="About the run" tabs={TABS} bind:value={tab}>
      {#key run.id}
        {#if tab === 'overview'}
          <RunOverview {run} {job} onuntested={() => (tab = 'untested')} />
        {:else if tab === 'untested'}
          <UntestedEvents {run} />
        {:else if tab === 'pairs'}
          <EventPairs {run} />
        {:else if tab === 'code'}
          <CodeCoverage {project} {run} />
        {:else}
          <RunComparison runId={run.id} {runs} />
        {/if}
      {/key}
    </Tabs>
  {/snippet}
</Loaded>
