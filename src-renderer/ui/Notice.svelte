<script lang="ts">
  import CircleAlert from '@lucide/svelte/icons/circle-alert';
  import CircleCheck from '@lucide/svelte/icons/circle-check';
  import Info from '@lucide/svelte/icons/info';
  import TriangleAlert from '@lucide/svelte/icons/triangle-alert';
  import type { Snippet } from 'svelte';
  import type { Tone } from '../lib/tone.ts';

  interface Props {
    tone: Exclude<Tone, 'neutral'>;
    title: string;
    children?: Snippet;
    actions?: Snippet;
  }

  const { tone, title, children, actions }: Props = $props();
  const Glyph = $derived(
    { accent: Info, success: CircleCheck, warning: TriangleAlert, danger: CircleAlert }[tone],
  );
</script>

<div class="notice" role={tone === 'danger' ? 'alert' : 'status'} style:background="var(--{tone}-soft)">
  <Glyph size={18} color="var(--{tone})" />
  <div class="grow body copyable">
    <strong>{title}</strong>
    {@render children?.()}
  </div>
  {#if actions}<div class="row actions">{@render actions()}</div>{/if}
</div>

<style>
  .notice {
    display: flex;
    flex: none;
    gap: 10px;
    padding: var(--space-3);
    border-radius: var(--radius);
    overflow-wrap: anywhere;
  }

  .notice:has(strong:only-child) {
    align-items: center;
  }

  .body {
    display: flex;
    flex-direction: column;
    gap: var(--space-1);
  }

  strong {
    font-weight: 600;
  }

  .actions {
    align-self: center;
  }
</style>
