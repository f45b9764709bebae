<script lang="ts">
  import Ellipsis from '@lucide/svelte/icons/ellipsis';
  import { DropdownMenu } from 'bits-ui';
  import type { Snippet } from 'svelte';
  import type { MenuItem } from './menu-item.ts';

  interface Props {
    label: string;
    items: MenuItem[];
    /** The button's face; three dots when absent. */
    children?: Snippet;
  }

  const { label, items, children }: Props = $props();
</script>

<DropdownMenu.Root>
  <DropdownMenu.Trigger class={['button', !children && 'ghost icon']} aria-label={label}>
    {#if children}{@render children()}{:else}<Ellipsis size={16} />{/if}
  </DropdownMenu.Trigger>
  <DropdownMenu.Portal>
    <DropdownMenu.Content
      class="popup"
      align={children ? 'start' : 'end'}
      sideOffset={4}
      collisionPadding={8}
    >
      {#each items as item, index (index)}
        {#if item.separated}
          <DropdownMenu.Separator style="height: 1px; margin: 4px 0; background: var(--border)" />
        {/if}
        <DropdownMenu.Item class={['popup-item', { danger: item.danger }]} onSelect={item.onselect}>
          {#if item.icon}<item.icon size={14} />{/if}
          <span class="truncate">{item.label}</span>
        </DropdownMenu.Item>
      {/each}
    </DropdownMenu.Content>
  </DropdownMenu.Portal>
</DropdownMenu.Root>
