<!-- What a pane shows in place of content: why there is none, and the way to get some. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Icon } from './icon.ts';

  interface Props {
    icon: Icon;
    title: string;
    text?: string;
    /** Buttons. */
    children?: Snippet;
  }

  const { icon: Glyph, title, text, children }: Props = $props();
</script>

<div class="empty">
  <div class="glyph"><Glyph size={22} /></div>
  <h2>{title}</h2>
  {#if text}<p class="muted">{text}</p>{/if}
  {#if children}<div class="row">{@render children()}</div>{/if}
</div>

<style>
  .empty {
    display: grid;
    justify-items: center;
    gap: var(--space-2);
    max-width: 460px;
    margin: auto;
    padding: var(--space-5);
    text-align: center;
  }

  .glyph {
    display: grid;
    place-items: center;
    width: 48px;
    height: 48px;
    margin-bottom: var(--space-1);
    border-radius: 14px;
    background: var(--accent-soft);
    color: var(--accent);
  }

  .row {
    margin-top: var(--space-2);
  }
</style>
