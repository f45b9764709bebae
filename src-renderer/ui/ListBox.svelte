<!-- A list with one chosen row, moved by the arrow keys. Only the rows in view are rendered. -->
<script lang="ts" generics="Item, Key extends string | number">
  import type { Snippet } from 'svelte';
  import { Virtualizer, type VirtualizerHandle } from 'virtua/svelte';
  import { movedPosition } from './moved-position.ts';

  interface Props {
    label: string;
    items: Item[];
    key: (item: Item) => Key;
    selected: Key | undefined;
    onselect: (item: Item) => void;
    children: Snippet<[Item]>;
  }

  const { label, items, key, selected, onselect, children }: Props = $props();
  const id = $props.id();
  const position = $derived(items.findIndex((item) => key(item) === selected));
  let list = $state<VirtualizerHandle>();

  $effect(() => {
    if (position >= 0) list?.scrollToIndex(position, { align: 'nearest' });
  });

  function onkeydown(event: KeyboardEvent) {
    const wanted = movedPosition(event.key, position, items.length);
    if (wanted === undefined) return;
    event.preventDefault();
    const item = items[wanted];
    if (item !== undefined) onselect(item);
  }
</script>

<div
  class="scroll list"
  role="listbox"
  tabindex="0"
  aria-label={label}
  aria-activedescendant={position >= 0 ? `${id}-${position}` : undefined}
  {onkeydown}
>
  <Virtualizer bind:this={list} data={items} getKey={key} keepMounted={position >= 0 ? [position] : []}>
    {#snippet children(item: Item, index: number)}
      {@render row(item, index)}
    {/snippet}
  </Virtualizer>
</div>

{#snippet row(item: Item, index: number)}
  <!-- svelte-ignore a11y_click_events_have_key_events, a11y_interactive_supports_focus -->
  <div
    id="{id}-{index}"
    role="option"
    aria-selected={index === position}
    aria-posinset={index + 1}
    aria-setsize={items.length}
    onclick={() => onselect(item)}
  >
    {@render children(item)}
  </div>
{/snippet}

<style>
  .list {
    outline: none;
  }

  [role='option'] {
    padding: var(--space-2) var(--space-3);
    cursor: pointer;
  }

  [role='option']:hover {
    background: var(--surface-hover);
  }

  [role='option'][aria-selected='true'] {
    background: var(--accent-soft);
    box-shadow: inset 2px 0 var(--accent);
  }

  .list:focus-visible [aria-selected='true'],
  .list:focus-visible:not([aria-activedescendant]) {
    outline: 2px solid var(--accent);
    outline-offset: -2px;
  }
</style>
