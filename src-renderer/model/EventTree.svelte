<script lang="ts">
  import AppWindow from '@lucide/svelte/icons/app-window';
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import Folder from '@lucide/svelte/icons/folder';
  import { untrack } from 'svelte';
  import { SvelteMap } from 'svelte/reactivity';
  import { Virtualizer, type VirtualizerHandle } from 'virtua/svelte';
  import { MAIN_WINDOW } from '../../src-main/model/event.ts';
  import { searchFor } from '../lib/search-for.ts';
  import { movedPosition } from '../ui/moved-position.ts';
  import SearchBox from '../ui/SearchBox.svelte';
  import { treeOf, type TreeNode, visibleRows } from './event-tree.ts';
  import EventIcon from './EventIcon.svelte';
  import type { ModelView } from './model-view.svelte.ts';

  const ROW_HEIGHT = 26;
  const { view }: { view: ModelView } = $props();
  const id = $props.id();
  /** What the tester has opened or closed. */
  const toggled = new SvelteMap<string, boolean>();
  let search = $state('');
  let cursorKey = $state<string>();
  let list = $state<VirtualizerHandle>();

  const tree = $derived.by(() => {
    const matches = searchFor(search);
    return treeOf(
      view.index.events.filter((event) => matches(event.id, view.names.get(event.id))),
      view.index,
    );
  });
  const rows = $derived(visibleRows(tree.roots, isOpen));
  const position = $derived(rows.findIndex(({ key }) => key === cursorKey));

  function isOpen({ key, level, window }: TreeNode): boolean {
    return toggled.get(key) ?? (search !== '' || (level === 1 && window === MAIN_WINDOW));
  }

  function choose(node: TreeNode | undefined) {
    if (!node) return;
    cursorKey = node.key;
    if (node.event) view.select(node.event.id);
    else view.showWindow(node.window);
  }

  function click(node: TreeNode) {
    if (node.children.size > 0) toggled.set(node.key, !isOpen(node));
    choose(node);
  }

  function onkeydown(event: KeyboardEvent) {
    const node = rows[position];
    const moved = movedPosition(event.key, position, rows.length);
    const open = node && node.children.size > 0 ? isOpen(node) : undefined;
    if (moved !== undefined) choose(rows[moved]);
    else if (!node) return;
    else if (event.key === 'ArrowRight' && open) choose(rows[position + 1]);
    else if (event.key === 'ArrowLeft' && !open) choose(node.parent);
    else if (['ArrowRight', 'ArrowLeft', 'Enter', ' '].includes(event.key)) click(node);
    else return;
    event.preventDefault();
  }

  function startSearch(text: string) {
    toggled.clear();
    search = text;
  }

  // Follows a selection made in the picture, a graph or the details.
  $effect(() => {
    const node = view.selected && tree.byEvent.get(view.selected.id);
    untrack(() => {
      for (let above = node?.parent; above; above = above.parent) toggled.set(above.key, true);
      if (node) cursorKey = node.key;
    });
  });
  $effect(() => {
    if (position >= 0) list?.scrollToIndex(position, { align: 'nearest' });
  });
</script>

<div class="toolbar"><SearchBox label="Search events" bind:value={() => search, startSearch} /></div>
{#if rows.length === 0}
  <p class="scroll padded muted">No event matches.</p>
{:else}
  <div
    class="scroll tree"
    role="tree"
    tabindex="0"
    aria-label="Events"
    aria-activedescendant={position >= 0 ? `${id}-${position}` : undefined}
    {onkeydown}
  >
    <Virtualizer
      bind:this={list}
      data={rows}
      getKey={({ key }) => key}
      itemSize={ROW_HEIGHT}
      keepMounted={position >= 0 ? [position] : []}
    >
      {#snippet children(node: TreeNode, row: number)}
        {const { event, label, level, size } = $derived(node)}
        {const excluded = $derived(event && view.excluded.has(event.id))}
        <!-- svelte-ignore a11y_click_events_have_key_events, a11y_interactive_supports_focus -->
        <div
          id="{id}-{row}"
          class="row"
          role="treeitem"
          aria-level={level}
          aria-selected={row === position}
          aria-expanded={size > 0 ? isOpen(node) : undefined}
          title={event?.id}
          style:height="{ROW_HEIGHT}px"
          style:--level={level}
          onclick={() => click(node)}
        >
          <span class="twisty">
            {#if size > 0}<ChevronRight size={14} />{/if}
          </span>
          {#if event}
            <EventIcon {event} />
          {:else if level === 1}
            <AppWindow size={14} color="var(--accent)" />
          {:else}
            <Folder size={14} color="var(--text-muted)" />
          {/if}
          <span class={['truncate grow', { excluded, window: level === 1 }]}>
            {(event && view.names.get(event.id)) ?? label}
          </span>
          {#if excluded}<span class="muted small">excluded</span>{:else if size > 0}<span class="muted small">
              {size}
            </span>{/if}
        </div>
      {/snippet}
    </Virtualizer>
  </div>
{/if}

<style>
  /* Level with the tabs beside it. */
  .toolbar {
    min-height: 37px;
    padding: 0 var(--space-1);
  }

  .tree {
    outline: none;
  }

  [role='treeitem'] {
    gap: 6px;
    padding: 0 var(--space-3) 0 calc(var(--level) * 14px - 6px);
    cursor: pointer;
  }

  [role='treeitem']:hover {
    background: var(--surface-hover);
  }

  [role='treeitem'][aria-selected='true'] {
    background: var(--accent-soft);
  }

  .tree:focus-visible [aria-selected='true'],
  .tree:focus-visible:not([aria-activedescendant]) {
    outline: 2px solid var(--accent);
    outline-offset: -2px;
  }

  .twisty {
    display: flex;
    flex: 0 0 14px;
    color: var(--text-muted);
  }

  [aria-expanded='true'] .twisty {
    rotate: 90deg;
  }

  .window {
    font-weight: 600;
  }

  .excluded {
    color: var(--text-muted);
    text-decoration: line-through;
  }
</style>
