<!-- A file of the project's source, under its name. -->
<script lang="ts">
  import FileCode from '@lucide/svelte/icons/file-code';
  import { query } from '../lib/query.svelte.ts';
  import Loaded from './Loaded.svelte';
  import SourceView from './SourceView.svelte';

  interface Props {
    projectId: number;
    file: string;
    line?: number;
    covered?: Map<number, boolean>;
  }

  const { projectId, file, line, covered }: Props = $props();
  const source = query('sources.read', () => ({ projectId, file }));
</script>

<div class="toolbar mono" style:--bar="32px">
  <FileCode size={14} /><span class="truncate">{file}{line ? `:${line}` : ''}</span>
</div>
<Loaded query={source}>
  {#snippet children(read)}
    {#key read.file}<SourceView label="Source of {read.file}" text={read.text} {line} {covered} />{/key}
  {/snippet}
</Loaded>
