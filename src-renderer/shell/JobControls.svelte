<script lang="ts">
  import Pause from '@lucide/svelte/icons/pause';
  import Play from '@lucide/svelte/icons/play';
  import Square from '@lucide/svelte/icons/square';
  import { showJob, type ActiveJob } from '../lib/activity.svelte.ts';
  import { onCommand } from '../lib/commands.svelte.ts';
  import { jobStatus } from '../lib/job-status.ts';
  import Button from '../ui/Button.svelte';
  import Spinner from '../ui/Spinner.svelte';

  const { job }: { job: ActiveJob } = $props();
  const status = $derived(jobStatus(job));
  const paused = $derived(job.progress?.paused ?? false);

  onCommand('pause', () => job.togglePause());
  onCommand('stop', () => job.stop());
</script>

<Button variant="ghost" onclick={() => showJob(job)}>
  {#if !paused}<Spinner />{/if}
  <span aria-live="polite">{status.doing}</span>
  <span class="muted" style:font-variant-numeric="tabular-nums">{status.left}</span>
</Button>
<Button icon={paused ? Play : Pause} disabled={job.stopping} onclick={() => job.togglePause()}>
  {paused ? 'Resume' : 'Pause'}
</Button>
<Button icon={Square} disabled={job.stopping} onclick={() => job.stop()}>Stop</Button>
