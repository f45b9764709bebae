<!-- What is done before a bug's own steps. -->
<script lang="ts">
  import type { Step } from '../../src-main/model/event.ts';
  import { stepText } from '../lib/step-text.ts';
  import StepLine from '../ui/StepLine.svelte';

  const { steps }: { steps: Step[] } = $props();
</script>

{#if steps.length > 0}
  <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
  <section class="copyable" aria-label="Set-up" tabindex="0">
    <h2 class="muted small">Set-up</h2>
    {#each steps as step, index (index)}<StepLine number={undefined} text={stepText(step)} />{/each}
  </section>
{/if}

<style>
  section {
    flex: none;
    max-height: 35%;
    padding: var(--space-2) var(--space-3);
    overflow: auto;
    border-bottom: 1px solid var(--border);
  }
</style>
