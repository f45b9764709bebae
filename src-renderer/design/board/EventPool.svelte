<!-- Every event and aggregate that a partition could hold. -->
<script lang="ts">
  import Layers from '@lucide/svelte/icons/layers';
  import { type Snippet, untrack } from 'svelte';
  import { Virtualizer, type VirtualizerHandle } from 'virtua/svelte';
  import { counted } from '../../lib/format.ts';
  import { searchFor } from '../../lib/search-for.ts';
  import EventIcon from '../../model/EventIcon.svelte';
  import type { ModelIndex } from '../../model/model-index.ts';
  import { movedPosition } from '../../ui/moved-position.ts';
  import SearchBox from '../../ui/SearchBox.svelte';
  import type { Analysis } from '../analysis.ts';
  import type { Board } from './board.svelte.ts';
  import DropZone from './DropZone.svelte';
  import { EventChoice } from './event-choice.svelte.ts';

  interface Props {
    board: Board;
    analysis: Analysis;
    index: ModelIndex;
    names: Map<string, string>;
    /** Shown while something is selected. */
    actions: Snippet;
  }

  const ROW_HEIGHT = 26;
  const { board, analysis, index, names, actions }: Props = $props();
  const id = $props.id();
  let search = $state('');
  let unplacedOnly = $state(false);
  let list = $state<VirtualizerHandle>();

  const placed = $derived(
    new Set(analysis.outline.partitions.flatMap(({ events }) => events.map(({ name }) => name))),
  );
  const shown = $derived.by(() => {
    const excluded = new Set(analysis.design.excluded);
    const matches = searchFor(search);
    const events = index.events.filter((event) => event.kind !== 'menu' && !excluded.has(event.id));
    return [
      ...new Set([
        ...analysis.outline.aggregates.map(({ name }) => name),
        ...events.map((event) => event.id),
      ]),
    ].filter((name) => matches(name, names.get(name)) && !(unplacedOnly && placed.has(name)));
  });
  const choice = new EventChoice(
    untrack(() => board),
    () => ({ id, owner: undefined, names: shown }),
    movedPosition,
  );
  const cursor = $derived(choice.cursor);

  $effect(() => {
    if (cursor >= 0) list?.scrollToIndex(cursor, { align: 'nearest' });
  });
</script>

<DropZone
  label="Events"
  class="fill"
  accepts={board.dragging && board.owner !== undefined}
  ondropped={() => board.moveTo(undefined)}
>
  <div class="toolbar"><SearchBox label="Search events" bind:value={search} /></div>
  {#if shown.length === 0}
    <p class="scroll padded muted">No event matches.</p>
  {:else}
    <div class="scroll list" aria-label="All events" {...choice.listbox}>
      <Virtualizer
        bind:this={list}
        data={shown}
        getKey={(name) => name}
        itemSize={ROW_HEIGHT}
        keepMounted={cursor >= 0 ? [cursor] : []}
      >
        {#snippet children(name: string, position: number)}
          {const event = $derived(index.get(name))}
          <div
            class={['row option', { cursor: position === cursor }]}
            style:height="{ROW_HEIGHT}px"
            title={name}
            {...choice.option(name, position)}
          >
            {#if event}<EventIcon {event} />{:else}<Layers size={14} color="var(--text-muted)" />{/if}
            <span class="truncate grow">{names.get(name) ?? name}</span>
            {#if placed.has(name)}<span class="placed" title="In a partition"></span>{/if}
          </div>
        {/snippet}
      </Virtualizer>
    </div>
  {/if}
  <div class="toolbar foot small">
    {#if board.countIn(undefined) > 0}
      {@render actions()}
    {:else}
      <label class="row grow">
        <input type="checkbox" bind:checked={unplacedOnly} /><span class="truncate">In no partition</span>
      </label>
      <span class="muted">{counted(shown.length, 'event')}</span>
    {/if}
  </div>
</DropZone>

<style>
  .list {
    outline: none;
  }

  .option {
    padding: 0 var(--space-3);
    cursor: grab;
  }

  .option:hover {
    background: var(--surface-hover);
  }

  .option[aria-selected='true'] {
    background: var(--accent-soft);
  }

  .list:focus-visible .cursor,
  .list:focus-visible:not([aria-activedescendant]) {
    outline: 2px solid var(--accent);
    outline-offset: -2px;
  }

  .placed {
    flex: none;
    width: 6px;
    height: 6px;
    border-radius: 50%;
    background: var(--accent);
  }

  .foot {
    border-top: 1px solid var(--border);
    border-bottom: 0;
    white-space: nowrap;
  }
</style>
