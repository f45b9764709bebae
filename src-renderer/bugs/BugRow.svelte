<script lang="ts">
  import { isFlaky } from '../../src-main/bugs/status.ts';
  import type { BugSummary } from '../../src-main/library/views/bug.ts';
  import { counted } from '../lib/format.ts';
  import Badge from '../ui/Badge.svelte';
  import { bugTitle } from './bug-title.ts';
  import BugStatus from './BugStatus.svelte';

  const { bug }: { bug: BugSummary } = $props();
  /** Its file and line, or else its function, which tell apart bugs with one message. */
  const place = $derived((/[^/\s]+:\d+/.exec(bug.site) ?? /^(?!after )[^\s;]+/.exec(bug.site))?.[0]);
</script>

<div class="two-lines title">{bugTitle(bug)}</div>
{#if place}<div class="mono muted place">{place}</div>{/if}
<div class="row small muted">
  <BugStatus {bug} />
  {#if isFlaky(bug)}<Badge tone="warning">Flaky</Badge>{/if}
  <span class="grow truncate">
    {bug.length === 0 ? 'At start-up' : counted(bug.length, 'step')}
  </span>
  <span>#{bug.id}</span>
</div>

<style>
  .title {
    margin-bottom: var(--space-1);
    font-weight: 550;
  }

  .place {
    margin-bottom: var(--space-1);
    overflow-wrap: anywhere;
  }
</style>
