<script lang="ts">
  import { statusOf } from '../../src-main/report/wording.ts';
  import type { BugSummary } from '../../src-main/library/views/bug.ts';
  import Badge from '../ui/Badge.svelte';

  const TONES = {
    new: 'danger',
    back: 'danger',
    known: 'warning',
    suspected: 'warning',
    fixed: 'success',
    ignored: 'neutral',
    listed: 'neutral',
  } as const;
  const { bug }: { bug: BugSummary } = $props();
</script>

<Badge tone={bug.ignored ? 'neutral' : TONES[bug.status]}>{statusOf(bug)}</Badge>
