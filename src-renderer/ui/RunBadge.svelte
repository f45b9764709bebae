<script lang="ts">
  import type { RunSummary } from '../../src-main/library/views/run.ts';
  import { activity } from '../lib/activity.svelte.ts';
  import { runBadge } from '../lib/run-badge.ts';
  import Badge from '../ui/Badge.svelte';

  const { run }: { run: RunSummary } = $props();
  const progress = $derived(activity.job?.progress);
  const { label, tone } = $derived(runBadge(run, progress?.runId === run.id && progress.paused));
</script>

<Badge {tone}>{label}</Badge>
