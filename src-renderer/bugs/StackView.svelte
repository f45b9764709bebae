<script lang="ts">
  import type { BugDetail } from '../../src-main/library/views/bug.ts';
  import { plainLines } from '../../src-main/report/plain-text.ts';
  import SourcePane from '../ui/SourcePane.svelte';
  import Split from '../ui/Split.svelte';

  const { bug }: { bug: BugDetail } = $props();
  let picked = $state<number>();
  const chosen = $derived(picked ?? bug.stack.findIndex(({ place }) => place));
  const place = $derived(bug.stack[chosen]?.place);
  const hasOwnFrames = $derived(bug.stack.some(({ own }) => own));
</script>

{#snippet stack()}
  <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
  <div class="scroll mono frames" role="group" aria-label="Stack" tabindex="0">
    {#each bug.stack as line, index (index)}
      <div class={{ chosen: index === chosen, muted: hasOwnFrames && !line.own && index > 0 }}>
        {#if line.place}
          <button class="link" onclick={() => (picked = index)}>{plainLines(line.text.trim())}</button>
        {:else}
          {plainLines(line.text.trim())}
        {/if}
      </div>
    {/each}
  </div>
{/snippet}

{#if place}
  <Split id="stack" direction="vertical" size={40} first={stack}>
    {#snippet second()}<SourcePane projectId={bug.projectId} asOf={bug.lastSeenAt} {...place} />{/snippet}
  </Split>
{:else}
  {@render stack()}
{/if}

<style>
  .frames {
    padding: var(--space-2) 0;
    line-height: 24px;
    overflow-wrap: anywhere;
  }

  .frames div {
    min-height: 24px;
    padding: 0 var(--space-4);
  }

  .chosen {
    background: var(--accent-soft);
  }
</style>
