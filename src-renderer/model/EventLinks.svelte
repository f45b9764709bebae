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
      class="chip truncate"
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
</style>
