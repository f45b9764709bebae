<script lang="ts" generics="Value extends string">
  import { Tabs } from 'bits-ui';
  import type { Snippet } from 'svelte';
  import Badge from './Badge.svelte';

  interface Props {
    label: string;
    value: Value;
    tabs: readonly { value: Value; label: string; count?: number }[];
    /** Only the open tab is rendered. */
    children: Snippet<[Value]>;
  }

  let { label, value = $bindable(), tabs, children }: Props = $props();
  const open = $derived(tabs.some((tab) => tab.value === value) ? value : (tabs[0]?.value ?? value));
</script>

<Tabs.Root class="fill" bind:value={() => open, (next) => (value = next as Value)}>
  <div class="strip">
    <Tabs.List class="row grow" style="gap: 4px" aria-label={label}>
      {#each tabs as tab (tab.value)}
        <Tabs.Trigger value={tab.value}>
          <span class="truncate">{tab.label}</span>
          {#if tab.count}<Badge>{tab.count}</Badge>{/if}
        </Tabs.Trigger>
      {/each}
    </Tabs.List>
  </div>
  {#key open}
    <Tabs.Content class="fill" value={open}>{@render children(open)}</Tabs.Content>
  {/key}
</Tabs.Root>

<style>
  .strip {
    display: flex;
    flex: none;
    align-items: center;
    gap: var(--space-2);
    padding: 0 var(--space-2);
    border-bottom: 1px solid var(--border);
  }

  .strip :global([role='tab']) {
    display: flex;
    align-items: center;
    gap: 6px;
    min-width: 0;
    height: 36px;
    padding: 0 var(--space-2);
    border: 0;
    background: none;
    color: var(--text-muted);
    font: inherit;
    font-weight: 500;
    white-space: nowrap;
    cursor: pointer;
    outline-offset: -4px;
  }

  .strip :global([role='tab']:not(:last-child)) {
    flex: none;
  }

  .strip :global([role='tab']:is(:hover, [data-state='active'])) {
    color: var(--text);
  }

  .strip :global([role='tab'][data-state='active']) {
    box-shadow: inset 0 -2px var(--accent);
  }
</style>
