<!-- Two panes with a divider whose place is remembered under `id`. -->
<script lang="ts">
  import { Pane, PaneGroup, PaneResizer } from 'paneforge';
  import type { Snippet } from 'svelte';

  interface Props {
    id: string;
    direction?: 'horizontal' | 'vertical';
    /** The first pane's share, in percent. */
    size?: number;
    first: Snippet;
    second: Snippet;
  }

  const { id, direction = 'horizontal', size = 50, first, second }: Props = $props();
</script>

<PaneGroup {direction} autoSaveId={id} style="flex: 1; min-height: 0">
  <Pane defaultSize={size} minSize={15} order={1}><div class="fill">{@render first()}</div></Pane>
  <PaneResizer aria-label="Resize panes" class="divider" />
  <Pane defaultSize={100 - size} minSize={15} order={2}><div class="fill">{@render second()}</div></Pane>
</PaneGroup>

<style>
  :global(.divider) {
    position: relative;
    z-index: 2;
    flex: 0 0 1px;
    background: var(--border);

    &::after {
      position: absolute;
      inset: -3px;
      content: '';
    }
    &:hover,
    &[data-active] {
      outline: 1px solid var(--accent);
      background: var(--accent);
    }
  }
</style>
