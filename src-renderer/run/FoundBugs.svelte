<script lang="ts">
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import type { RunDetail } from '../../src-main/library/views/run.ts';
  import { headlineOf } from '../../src-main/report/wording.ts';
  import BugRow from '../bugs/BugRow.svelte';
  import { counted } from '../lib/format.ts';
  import { navigation } from '../lib/navigation.svelte.ts';

  const { run }: { run: RunDetail } = $props();
  const { bugs } = $derived(run);
  const running = $derived(run.state === 'running');
</script>

<section class="card" aria-label="Bugs found">
  <h2>{running ? `${counted(run.totals.bugs, 'bug')} so far` : headlineOf(run)}</h2>
  {#each bugs as bug (bug.id)}
    <button class="row" onclick={() => navigation.showBug(bug.id)}>
      <div class="grow"><BugRow {bug} /></div>
      <ChevronRight size={16} />
    </button>
  {:else}
    <p class="muted">
      {running
        ? 'Each one appears here as soon as it is found.'
        : run.verdict.kind === 'passed'
          ? 'A longer run or another seed tries more of the program.'
          : 'This run does not show that the program is clean.'}
    </p>
  {/each}
</section>

<style>
  .card {
    padding: 0;
    overflow: auto;
  }

  h2 {
    padding: 10px var(--space-3);
    font-size: var(--text-m);
  }

  p {
    padding: 0 var(--space-3) var(--space-3);
  }

  button {
    width: 100%;
    padding: var(--space-2) var(--space-3);
    border: 0;
    border-top: 1px solid var(--border);
    background: none;
    color: inherit;
    font: inherit;
    text-align: left;
    cursor: pointer;
    outline-offset: -2px;
  }

  button:hover {
    background: var(--surface-hover);
  }
</style>
