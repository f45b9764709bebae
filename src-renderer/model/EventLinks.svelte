<script lang="ts">
  import type { EventId } from '../../src-main/model/event.ts';
  import type { ModelView } from './model-view.svelte.ts';

  const { view, ids, most = 12 }: { view: ModelView; ids: EventId[]; most?: number } = $props();
  let showsAllOf = $state.raw<EventId[]>();
  const shown = $derived(showsAllOf === ids ? ids : ids.slice(0, most));
</script>

<div class="links">
  {#each shown as id, position (position)}
    <button
      type="button"
      class="event truncate"
      title={id}
      aria-current={id === view.selected?.id}
      onclick={() => view.select(id)}
    >
      {view.nameOf(id)}
    </button>
  {/each}
  {#if shown.length < ids.length}
    <button type="button" class="link small" onclick={() => (showsAllOf = ids)}>
      {ids.length - shown.length} more
    </button>
  {/if}
</div>

<style>
  .links {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-1);
    min-width: 0;
  }

  .event {
    max-width: 100%;
    height: 24px;
    padding: 0 var(--space-2);
    border: 1px solid var(--border);
    border-radius: var(--radius);
    background: var(--surface-sunken);
    color: inherit;
    font: inherit;
    font-size: var(--text-s);
    cursor: pointer;
  }

  .event:hover,
  [aria-current='true'] {
    border-color: var(--accent);
    background: var(--accent-soft);
  }
</style>
