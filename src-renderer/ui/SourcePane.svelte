<!-- A file of the project's source, under its name. -->
<script lang="ts">
  import FileCode from '@lucide/svelte/icons/file-code';
  import { query } from '../lib/query.svelte.ts';
  import Loaded from './Loaded.svelte';
  import Notice from './Notice.svelte';
  import SourceView from './SourceView.svelte';

  interface Props {
    projectId: number;
    runId?: number;
    file: string;
    /** When `line` and `covered` were true of the file. */
    asOf: number;
    line?: number;
    covered?: Map<number, boolean>;
  }

  const { projectId, runId, file, asOf, line, covered }: Props = $props();
  const source = query('sources.read', () => ({ projectId, runId, file }));
</script>

<div class="toolbar mono" style:--bar="32px">
  <FileCode size={14} /><span class="truncate">{file}{line ? `:${line}` : ''}</span>
</div>
<Loaded query={source}>
  {#snippet children(read)}
    {const changed = $derived(read.changedAt > asOf)}
    {#if changed}
      <Notice tone="warning" title="This file has changed since the run.">
        <p>{covered ? 'Run again to see its coverage.' : 'The marked line may have moved.'}</p>
      </Notice>
    {/if}
    {#key read.file}<SourceView
        label="Source of {read.file}"
        text={read.text}
        {line}
        covered={changed ? undefined : covered}
      />{/key}
  {/snippet}
</Loaded>
