<!-- Just a handler's lines, moved to the left margin so that they fit a narrow pane. -->
<script lang="ts">
  import type { EventHandler } from '../../src-main/model/handler.ts';
  import { query } from '../lib/query.svelte.ts';
  import Loaded from '../ui/Loaded.svelte';
  import TextBlock from '../ui/TextBlock.svelte';

  const { projectId, place }: { projectId: number; place: NonNullable<EventHandler['source']> } = $props();
  const source = query('sources.read', () => ({ projectId, file: place.file }));

  function excerptOf(text: string): string {
    const lines = text
      .replaceAll('\t', '  ')
      .split(/\r\n?|\n/)
      .slice(place.line - 1, place.endLine);
    const indent = Math.min(...lines.map((line) => line.search(/\S/)).filter((column) => column >= 0));
    return lines.map((line) => line.slice(indent)).join('\n');
  }
</script>

<div class="excerpt">
  <Loaded query={source}>
    {#snippet children({ file, text })}
      {#if file === place.file}<TextBlock label="Handler's source" text={excerptOf(text)} />{/if}
    {/snippet}
  </Loaded>
</div>

<style>
  .excerpt {
    display: flex;
    flex-direction: column;
    max-height: 240px;
    border: 1px solid var(--border);
    border-radius: var(--radius);
    background: var(--surface-sunken);
  }

  .excerpt :global(pre) {
    flex: auto;
    padding: var(--space-2);
    white-space: pre;
  }
</style>
