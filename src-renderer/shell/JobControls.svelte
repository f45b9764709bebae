<script lang="ts">
  import Pause from '@lucide/svelte/icons/pause';
  import Play from '@lucide/svelte/icons/play';
  import Square from '@lucide/svelte/icons/square';
  import type { ActiveJob } from '../lib/activity.svelte.ts';
  import { onCommand } from '../lib/commands.svelte.ts';
  import { jobStatus } from '../lib/job-status.ts';
  import { navigation } from '../lib/navigation.svelte.ts';
  import Button from '../ui/Button.svelte';
  import Spinner from '../ui/Spinner.svelte';

  const { job }: { job: ActiveJob } = $props();
  const status = $derived(jobStatus(job));
  const paused = $derived(job.progress?.paused ?? false);

  function show() {
    navigation.openProject(job.projectId);
    if (job.kind === 'run') navigation.showRun(undefined);
    else navigation.show('model');
  }

  onCommand('pause', () => job.togglePause());
  onCommand('stop', () => job.stop());
</script>

<Button variant="ghost" onclick={show}>
  {#if !paused}<Spinner />{/if}
  <span aria-live="polite">{status.doing}</span>
  <span class="muted" style:font-variant-numeric="tabular-nums">{status.left}</span>
</Button>
<Button icon={paused ? Play : Pause} disabled={job.stopping} onclick={() => job.togglePause()}>
  {paused ? 'Resume' : 'Pause'}
</Button>
<Button icon={Square} disabled={job.stopping} onclick={() => job.stop()}>Stop</Button>
