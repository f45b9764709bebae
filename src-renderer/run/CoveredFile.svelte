<!-- One file's coverage: on its source where lines were measured, and else by function. -->
<script lang="ts">
  import { VList } from 'virtua/svelte';
  import type { RunSummary } from '../../src-main/library/views/run.ts';
  import type { MethodCoverage } from '../../src-main/model/coverage.ts';
  import { query } from '../lib/query.svelte.ts';
  import Badge from '../ui/Badge.svelte';
  import SourcePane from '../ui/SourcePane.svelte';

  const { run, file, onSource }: { run: RunSummary; file: string; onSource: boolean } = $props();
  const coverage = query('runs.coverageOf', () => ({ runId: run.id, file }));
  const covered = $derived(new Map(coverage.data?.lines.map(({ line, covered }) => [line, covered])));
  const functions = $derived(
    coverage.data?.methods.toSorted((a, b) => Number(a.covered) - Number(b.covered)) ?? [],
  );
</script>

{#if onSource}
  <SourcePane projectId={run.projectId} runId={run.id} asOf={run.startedAt} {file} {covered} />
{:else}
  <div class="toolbar mono" style:--bar="32px"><span class="truncate">{file}</span></div>
  <div class="fill">
    <VList data={functions} role="group" aria-label="Functions" tabindex={0}>
      {#snippet children({ name, covered }: MethodCoverage)}
        <div class="toolbar" style:--bar="28px">
          <span class="grow truncate mono" title={name}>{name}</span>
          <Badge tone={covered ? 'success' : 'warning'}>{covered ? 'Ran' : 'Never ran'}</Badge>
        </div>
      {/snippet}
    </VList>
  </div>
{/if}
