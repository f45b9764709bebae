<script lang="ts">
  import { formatDuration } from '../../lib/format.ts';
  import Badge from '../../ui/Badge.svelte';
  import Spinner from '../../ui/Spinner.svelte';
  import { describeCost, totalMs } from './describe-cost.ts';
  import type { Preview } from './use-preview.svelte.ts';

  const { preview, broken }: { preview: Preview; broken: boolean } = $props();
</script>

<div class="row status-bar" role="status" aria-label="Plan" aria-busy={preview.pending}>
  {#if broken}
    <span class="muted">Mend the design's errors to see its tests.</span>
  {:else if preview.partitions.length > 0}
    <strong>{describeCost(preview.partitions)}</strong>
    <span class="muted small truncate">
      {preview.measured ? 'at the speed of the last run' : 'a guess until the first run'}
    </span>
    {#if totalMs(preview.partitions) > preview.budgetMs}
      <Badge tone="warning">Over the {formatDuration(preview.budgetMs)} budget</Badge>
    {/if}
  {:else if !preview.pending}
    <span class="muted">No tests to plan yet.</span>
  {/if}
  <span class="grow"></span>
  {#if preview.pending}<Spinner />{/if}
</div>
