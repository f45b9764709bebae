<!-- What dragging does, for the keyboard. -->
<script lang="ts">
  import ChevronDown from '@lucide/svelte/icons/chevron-down';
  import Plus from '@lucide/svelte/icons/plus';
  import X from '@lucide/svelte/icons/x';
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
</script>

<Menu
  {label}
  items={[
    ...others.map((name) => ({ label: name, onselect: () => board.moveTo(name) })),
    { label: 'New partition…', icon: Plus, separated: others.length > 0, onselect: onnew },
    ...(owner === undefined
      ? []
      : [{ label: 'No partition', icon: X, onselect: () => board.moveTo(undefined) }]),
  ]}
>
  {label}<ChevronDown size={14} />
</Menu>
