<!-- What dragging does, for the keyboard. -->
<script lang="ts">
  import ChevronDown from '@lucide/svelte/icons/chevron-down';
  import Plus from '@lucide/svelte/icons/plus';
  import X from '@lucide/svelte/icons/x';
  import { tick } from 'svelte';
  import Menu from '../../ui/Menu.svelte';
  import type { Board, Owner } from './board.svelte.ts';

  const {
    board,
    owner,
    partitions,
    onnew,
  }: { board: Board; owner: Owner; partitions: string[]; onnew: () => void } = $props();
  const label = $derived(`${owner === undefined ? 'Add' : 'Move'} ${board.countIn(owner)} to`);
  const others = $derived(partitions.filter((name) => name !== owner));
  let element: HTMLElement | undefined;

  /** This menu goes with the selection, so the focus returns to the list that it came from. */
  function move(target: Owner) {
    const list = element?.closest('section')?.querySelector<HTMLElement>('[role=listbox]');
    board.moveTo(target);
    void tick().then(() => list?.focus());
  }
</script>

<div bind:this={element}>
  <Menu
    {label}
    items={[
      ...others.map((name) => ({ label: name, onselect: () => move(name) })),
      { label: 'New partition…', icon: Plus, separated: others.length > 0, onselect: onnew },
      ...(owner === undefined ? [] : [{ label: 'No partition', icon: X, onselect: () => move(undefined) }]),
    ]}
  >
    {label}<ChevronDown size={14} />
  </Menu>
</div>
