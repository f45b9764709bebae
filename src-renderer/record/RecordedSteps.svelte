<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import type { RecordedStep } from '../../src-main/studio/ipc/live-updates.ts';
  import { stepText } from '../lib/step-text.ts';
  import IconButton from '../ui/IconButton.svelte';
  import StepLine from '../ui/StepLine.svelte';
  import { assertionText } from './assertions.ts';

  const { steps, onchange }: { steps: RecordedStep[]; onchange: (steps: RecordedStep[]) => void } = $props();
</script>

{#if steps.length > 0}
  <ol class="scroll" aria-label="Recorded steps" aria-live="polite">
    {#each steps as step, index (step)}
      <li class="row" {@attach (item) => item.scrollIntoView({ block: 'nearest' })}>
        <StepLine number={index + 1} text={stepText(step)} />
        <IconButton
          icon={X}
          label="Remove step {index + 1}"
          onclick={() => onchange(steps.toSpliced(index, 1))}
        />
      </li>
      {#each step.assertions ?? [] as assertion, at (at)}
        <li class="row">
          <StepLine number={undefined} text="Assert that {assertionText(assertion)}" />
          <IconButton
            icon={X}
            label="Remove this assertion"
            onclick={() =>
              onchange(steps.with(index, { ...step, assertions: step.assertions?.toSpliced(at, 1) }))}
          />
        </li>
      {/each}
    {/each}
  </ol>
{:else}
  <p class="padded muted">
    What you do appears here, by the names of the widgets and never by their place on the screen.
  </p>
{/if}

<style>
  ol {
    padding: var(--space-2) 0;
  }

  li {
    padding: var(--space-1) var(--space-2) var(--space-1) var(--space-4);
  }
</style>
