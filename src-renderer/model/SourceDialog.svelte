<script lang="ts">
  import type { SourcePlace } from '../../src-main/model/handler.ts';
  import { query } from '../lib/query.svelte.ts';
  import Button from '../ui/Button.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import Loaded from '../ui/Loaded.svelte';
  import SourceView from '../ui/SourceView.svelte';

  interface Props {
    projectId: number;
    place: SourcePlace & { endLine?: number };
    onclose: () => void;
  }

  const { projectId, place, onclose }: Props = $props();
  const source = query('sources.read', () => ({ projectId, file: place.file }));
</script>

<Dialog title={place.file} width={1000} {onclose}>
  <div class="source">
    <Loaded query={source}>
      {#snippet children({ text })}
        <SourceView label="Source" {text} line={place.line} endLine={place.endLine} />
      {/snippet}
    </Loaded>
  </div>
  {#snippet actions()}<Button onclick={onclose}>Close</Button>{/snippet}
</Dialog>

<style>
  .source {
    height: 65vh;
    overflow: hidden;
    border: 1px solid var(--border);
    border-radius: var(--radius);
  }
</style>
