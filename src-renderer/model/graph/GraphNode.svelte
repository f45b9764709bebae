<script lang="ts">
  import AppWindow from '@lucide/svelte/icons/app-window';
  import GitBranch from '@lucide/svelte/icons/git-branch';
  import Menu from '@lucide/svelte/icons/menu';
  import MousePointer from '@lucide/svelte/icons/mouse-pointer';
  import { describeGroup } from './describe-group.ts';
  import { NODE, type PlacedGroup } from './lay-out.ts';

  interface Props {
    node: PlacedGroup;
    active: boolean;
    /** An edge leads to it from what is chosen. */
    follows: boolean;
    onchoose: () => void;
    ontoggle: () => void;
  }

  const { node, active, follows, onchoose, ontoggle }: Props = $props();
  const { group, folded } = $derived(node);
  const Glyph = $derived(
    { window: AppWindow, menu: Menu, events: MousePointer, context: GitBranch }[group.kind],
  );

  function reveal(element: HTMLElement) {
    if (active) element.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  }
</script>

<div
  class="node"
  style:translate="{node.x}px {node.y}px"
  style:width="{NODE.width}px"
  style:height="{NODE.height}px"
  {@attach reveal}
>
  <button
    type="button"
    class={['row face', { follows }]}
    title={group.title}
    aria-pressed={active}
    onclick={onchoose}
  >
    <Glyph size={14} color={group.kind === 'window' ? 'var(--accent)' : 'var(--text-muted)'} />
    <span class="grow">
      <strong class="truncate">{group.title}</strong>
      <span class="muted">{describeGroup(group)}</span>
    </span>
  </button>
  {#if node.hasChildren}
    <button
      type="button"
      class="fold"
      aria-label="{folded > 0 ? `+${folded} groups` : 'Groups'} after {group.title}"
      aria-expanded={folded === 0}
      onclick={ontoggle}
    >
      {folded > 0 ? `+${folded}` : '−'}
    </button>
  {/if}
</div>

<style>
  .node {
    position: absolute;
    scroll-margin: var(--space-5);
  }

  button {
    border: 1px solid var(--border-strong);
    background: var(--surface-raised);
    color: inherit;
    font: inherit;
    font-size: var(--text-xs);
    cursor: pointer;
  }

  button:hover,
  .follows {
    border-color: var(--accent);
  }

  .face {
    width: 100%;
    height: 100%;
    padding: 0 var(--space-2);
    border-radius: var(--radius);
    line-height: 1.3;
    text-align: left;
  }

  .face[aria-pressed='true'] {
    border-color: var(--accent);
    background: var(--accent-soft);
    box-shadow: 0 0 0 1px var(--accent);
  }

  strong {
    display: block;
    font-size: var(--text-s);
    font-weight: 600;
  }

  .fold {
    position: absolute;
    right: 4px;
    bottom: 3px;
    min-width: 22px;
    height: 16px;
    padding: 0 var(--space-1);
    border-color: var(--border);
    border-radius: 8px;
    background: var(--surface-sunken);
    line-height: 1;
  }
</style>
