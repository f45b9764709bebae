<script lang="ts">
  import Layers from '@lucide/svelte/icons/layers';
  import { untrack } from 'svelte';
  import type { Partition } from '../../../src-main/design/design.ts';
  import { movedInFlow } from '../../ui/moved-position.ts';
  import type { Board } from './board.svelte.ts';
  import { EventChoice } from './event-choice.svelte.ts';

  const { board, partition, names }: { board: Board; partition: Partition; names: Map<string, string> } =
    $props();
  const id = $props.id();
  const members = $derived(partition.events.map(({ name }) => name));
  const choice = new EventChoice(
    untrack(() => board),
    () => ({ id, owner: partition.name, names: members }),
    movedInFlow,
  );
  const cursor = $derived(choice.cursor);

  $effect(() => document.getElementById(`${id}-${cursor}`)?.scrollIntoView({ block: 'nearest' }));
</script>

<div class="chips" aria-label="Events of {partition.name}" {...choice.listbox}>
  {#each partition.events as { name, steps }, position (name)}
    <div
      class={['chip', { cursor: position === cursor }]}
      title={steps.map(({ event }) => event).join(' → ')}
      {...choice.option(name, position)}
    >
      {#if steps[0]?.event !== name}<Layers size={12} />{/if}
      <span class="truncate">{names.get(name) ?? name}</span>
    </div>
  {/each}
</div>

<style>
  .chips {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-1);
    max-height: 176px;
    overflow: auto;
    outline: none;
  }

  .chip {
    display: flex;
    align-items: center;
    gap: var(--space-1);
    cursor: grab;
  }

  .chips:focus-visible .cursor,
  .chips:focus-visible:not([aria-activedescendant]) {
    outline: 2px solid var(--accent);
    outline-offset: -2px;
  }
</style>
