<script lang="ts">
  import type { RunSummary } from '../../src-main/library/views/run.ts';
  import { query } from '../lib/query.svelte.ts';
  import SourcePane from '../ui/SourcePane.svelte';

  const { run, file }: { run: RunSummary; file: string } = $props();
  const lines = query('runs.lines', () => ({ runId: run.id, file }));
  const covered = $derived(new Map(lines.data?.map(({ line, covered }) => [line, covered])));
</script>

<SourcePane projectId={run.projectId} runId={run.id} asOf={run.startedAt} {file} {covered} />
