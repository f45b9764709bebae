<script lang="ts">
  import type { SourcePlace } from '../../src-main/model/handler.ts';
  import { query } from '../lib/query.svelte.ts';
  import Loaded from '../ui/Loaded.svelte';
  import SourceView from '../ui/SourceView.svelte';

  const { projectId, place }: { projectId: number; place: SourcePlace & { endLine?: number } } = $props();
  const source = query('sources.read', () => ({ projectId, file: place.file }));

  /** The link to a single line of evidence may be far below the excerpt. */
  function revealEvidence(element: HTMLElement) {
    if (place.endLine === undefined) element.scrollIntoView({ block: 'nearest' });
  }
</script>

<div class="excerpt" {@attach revealEvidence}>
  <Loaded query={source}>
    {#snippet children({ file, text })}
      {#if file === place.file}<SourceView
          label="Source of {file}"
          {text}
          line={place.line}
          endLine={place.endLine}
        />{/if}
    {/snippet}
  </Loaded>
</div>

<style>
  .excerpt {
    display: flex;
    flex-direction: column;
    height: 262px;
    overflow: auto;
    border: 1px solid var(--border);
    border-radius: var(--radius);
  }
</style>
