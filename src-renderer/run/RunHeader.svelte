<script lang="ts">
  import FileOutput from '@lucide/svelte/icons/file-output';
  import Play from '@lucide/svelte/icons/play';
  import { STRATEGY_DESCRIPTIONS } from '../../src-main/strategies/strategy-names.ts';
  import type { RunDetail } from '../../src-main/library/views/run.ts';
  import { activity, type ActiveJob } from '../lib/activity.svelte.ts';
  import { call } from '../lib/call.svelte.ts';
  import { counted } from '../lib/format.ts';
  import { jobStatus } from '../lib/job-status.ts';
  import { announceSaved } from '../lib/save-as.ts';
  import Badge from '../ui/Badge.svelte';
  import Button from '../ui/Button.svelte';
  import ProgressBar from '../ui/ProgressBar.svelte';
  import { EARLY_ENDS, settingsLine } from './run-labels.ts';
  import RunBadge from '../ui/RunBadge.svelte';

  const { run, job }: { run: RunDetail; job: ActiveJob | undefined } = $props();
  const resumable = $derived(
    run.state !== 'running' && run.state !== 'finished' && run.settings.strategy in STRATEGY_DESCRIPTIONS,
  );

  async function saveReport() {
    const folder = await call('dialog.open', { title: 'Choose a folder for the report', kind: 'folder' });
    if (folder) announceSaved(await call('runs.writeReports', { runId: run.id, folder }));
  }
</script>

<div class="row head">
  <h1>Run {run.id}</h1>
  <RunBadge {run} />
  {#if EARLY_ENDS[run.state]}<Badge>{EARLY_ENDS[run.state]}</Badge>{/if}
  <span class="grow truncate muted">{settingsLine(run.settings)}</span>
  {#if job}
    <span class="muted">{counted(job.progress?.modelEvents ?? 0, 'event')} known</span>
    <div class="progress"><ProgressBar label="Time used" fraction={jobStatus(job).fraction} /></div>
  {:else}
    {#if resumable}
      <Button
        icon={Play}
        disabled={activity.job !== undefined}
        onclick={() => activity.resume(run.projectId, run.id)}
      >
        Resume run
      </Button>
    {/if}
    <Button icon={FileOutput} onclick={saveReport}>Save report…</Button>
  {/if}
</div>

<style>
  .head {
    flex: none;
    height: var(--bar);
    padding: var(--space-2) var(--space-4) 0;
  }

  h1 {
    font-size: var(--text-l);
  }

  .progress {
    width: 25%;
  }
</style>
