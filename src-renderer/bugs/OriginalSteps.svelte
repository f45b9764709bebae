<script lang="ts">
  import { plainText } from '../../src-main/report/plain-text.ts';
  import type { BugDetail } from '../../src-main/library/views/bug.ts';
  import { counted } from '../lib/format.ts';
  import { query } from '../lib/query.svelte.ts';
  import { stepText } from '../lib/step-text.ts';
  import StepLine from '../ui/StepLine.svelte';

  const { bug }: { bug: BugDetail } = $props();
  const stored = query('models.get', () => ({ projectId: bug.projectId }));
  const events = $derived(new Map(stored.data?.model.events.map((event) => [event.id, event])));
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex -->
<div class="scroll stack padded" role="group" aria-label="Original test" tabindex="0">
  <p class="muted">
    The test that first failed took {counted(bug.original.length, 'step')}. The Steps tab shows what is left
    of it.
  </p>
  <ol class="stack copyable">
    {#each bug.original as step, index (index)}
      {const event = $derived(events.get(step.event))}
      <li>
        <StepLine number={index + 1} text={event ? stepText({ ...event, ...step }) : plainText(step.event)} />
      </li>
    {/each}
  </ol>
</div>

<style>
  ol {
    gap: var(--space-2);
    padding: 0;
    list-style: none;
  }
</style>
