<script lang="ts">
  import { query } from '../lib/query.svelte.ts';
  import SourcePane from '../ui/SourcePane.svelte';

  const { projectId, runId, file }: { projectId: number; runId: number; file: string } = $props();
  const lines = query('runs.lines', () => ({ runId, file }));
  const covered = $derived(new Map(lines.data?.map(({ line, covered }) => [line, covered])));
</script>

<SourcePane {projectId} {file} {covered} />
