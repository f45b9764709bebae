<script lang="ts">
  import FileCode from '@lucide/svelte/icons/file-code';
  import type { ProjectSummary } from '../../src-main/library/views/project.ts';
  import type { RunSummary } from '../../src-main/library/views/run.ts';
  import { percent } from '../lib/format.ts';
  import { query } from '../lib/query.svelte.ts';
  import { searchFor } from '../lib/search-for.ts';
  import { projectActions } from '../projects/project-actions.svelte.ts';
  import Button from '../ui/Button.svelte';
  import Empty from '../ui/Empty.svelte';
  import ListBox from '../ui/ListBox.svelte';
  import Loaded from '../ui/Loaded.svelte';
  import ProgressBar from '../ui/ProgressBar.svelte';
  import SearchBox from '../ui/SearchBox.svelte';
  import Split from '../ui/Split.svelte';
  import CoveredFile from './CoveredFile.svelte';
  import { measuredCode } from './measures.ts';

  const { project, run }: { project: ProjectSummary; run: RunSummary } = $props();
  const files = query('runs.files', () => ({ runId: run.id }));
  let search = $state('');
  let picked = $state<string>();

  const withCode = $derived((files.data ?? []).filter(({ totals }) => measuredCode(totals).total > 0));
  const matches = $derived(searchFor(search));
  const shown = $derived(withCode.filter(({ file }) => matches(file)));
  const file = $derived(picked ?? withCode[0]?.file);
  const hasLines = $derived(withCode.some((each) => each.file === file && each.totals.lines.total > 0));
</script>

<Loaded query={files}>
  {#if file === undefined}
    <Empty
      icon={FileCode}
      title="No code coverage"
      text="It is stored as a run goes on, for programs whose code Rummage can measure."
    />
  {:else}
    <Split id="coverage" size={32}>
      {#snippet first()}
        <div class="toolbar"><SearchBox label="Search files" bind:value={search} /></div>
        {#if shown.length > 0}
          <ListBox
            label="Files"
            items={shown}
            key={(item) => item.file}
            selected={file}
            onselect={(item) => (picked = item.file)}
          >
            {#snippet children({ file, totals })}
              {const code = $derived(measuredCode(totals))}
              <div class="row" title={file}>
                <span class="grow truncate">{file.split('/').at(-1)}</span>
                <div class="bar" aria-hidden="true">
                  <ProgressBar label="Code run" tone="success" fraction={code.covered / code.total} />
                </div>
                <span class="muted small share">{percent(code)}</span>
              </div>
            {/snippet}
          </ListBox>
        {:else}
          <p class="padded muted">No file matches.</p>
        {/if}
      {/snippet}
      {#snippet second()}
        <CoveredFile {run} {file} onSource={hasLines && project.source !== undefined} />
        {#if hasLines && project.source === undefined}
          <div class="row status-bar">
            <span class="grow truncate muted">With the source, the next run shows which lines ran.</span>
            <Button onclick={() => (projectActions.dialog = { kind: 'edit', project })}>
              Add a source folder…
            </Button>
          </div>
        {/if}
      {/snippet}
    </Split>
  {/if}
</Loaded>

<style>
  .bar {
    width: 56px;
  }

  .share {
    width: 34px;
    text-align: right;
  }
</style>
