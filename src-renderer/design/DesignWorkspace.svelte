<script lang="ts">
  import CircleAlert from '@lucide/svelte/icons/circle-alert';
  import History from '@lucide/svelte/icons/history';
  import { untrack } from 'svelte';
  import { hasErrors } from '../../src-main/design/diagnostic.ts';
  import { applyEdits, type Range } from '../../src-main/design/text-edit.ts';
  import type { CurrentDesign } from '../../src-main/library/views/design.ts';
  import { onCommand } from '../lib/commands.svelte.ts';
  import { OffThread } from '../lib/off-thread.svelte.ts';
  import { query } from '../lib/query.svelte.ts';
  import { Remembered } from '../lib/remembered.svelte.ts';
  import { ModelIndex } from '../model/model-index.ts';
  import Badge from '../ui/Badge.svelte';
  import Button from '../ui/Button.svelte';
  import Empty from '../ui/Empty.svelte';
  import Loading from '../ui/Loading.svelte';
  import Split from '../ui/Split.svelte';
  import Tabs from '../ui/Tabs.svelte';
  import type { Analysis, AnalysisInput } from './analysis.ts';
  import AnalysisWorker from './analysis.worker.ts?worker';
  import PartitionBoard from './board/PartitionBoard.svelte';
  import { DesignDocument } from '../lib/design-document.svelte.ts';
  import type { AssistContext } from './editor/assist.ts';
  import HistoryDialog from './HistoryDialog.svelte';
  import PlanSummary from './preview/PlanSummary.svelte';
  import SampleTests from './preview/SampleTests.svelte';
  import { usePreview } from './preview/use-preview.svelte.ts';
  import DiagnosticList from './DiagnosticList.svelte';
  import SuggestionList from './SuggestionList.svelte';
  import { openSuggestions } from './suggestions.ts';

  const props: { projectId: number; current: CurrentDesign; explored: AnalysisInput['explored'] } = $props();
  const projectId = untrack(() => props.projectId);
  const design = new DesignDocument(projectId, () => props.current);
  const index = $derived(new ModelIndex(props.explored?.model));

  const analysis = new OffThread<AnalysisInput, Analysis>(
    () => new AnalysisWorker(),
    () => ({ text: design.text, explored: props.explored }),
  );
  // The board keeps showing the last text that could be read, so that it does not blink while the tester types.
  let lastReadable: Analysis | undefined;
  const readable = $derived.by(() => {
    if (analysis.value?.readable || !lastReadable) lastReadable = analysis.value;
    return lastReadable;
  });
  const diagnostics = $derived(analysis.value?.diagnostics ?? []);
  const names = $derived(new Map(Object.entries(readable?.design.names ?? {})));
  const preview = usePreview(
    projectId,
    () => readable,
    () => index,
  );

  const rules = query('designs.learnedRules', () => ({ projectId }));
  const partitions = query('designs.suggestedPartitions', () => ({ projectId }));
  const suggestions = $derived(
    readable ? openSuggestions(readable.design, rules.data ?? [], partitions.data ?? []) : [],
  );

  const context: AssistContext = $derived({ projectId, index, readable, analysis: analysis.value });
  const tab = new Remembered<'partitions' | 'suggestions' | 'tests'>('design-tab', 'partitions');
  let editor = $state<{ reveal: (range: Range) => void }>();
  let showsHistory = $state(false);

  /** What the screen offers was worked out from a text, and does not fit a later one. */
  function applyOffered(change: (text: string) => string) {
    if (analysis.value?.text === design.text) design.edit(change);
  }

  onCommand('save', () => design.save());
</script>

<Split id="design" size={40}>
  {#snippet first()}
    <div class="toolbar">
      <h1>Design</h1>
      {#if design.unsaved}<Badge tone="warning">Unsaved</Badge>{/if}
      <span class="grow"></span>
      <Button variant="ghost" icon={History} onclick={() => (showsHistory = true)}>History</Button>
      <Button disabled={!design.unsaved} onclick={() => design.save()}>Save</Button>
    </div>
    {#await import('./editor/DesignEditor.svelte')}
      <div class="fill"><Loading /></div>
    {:then { default: DesignEditor }}
      <DesignEditor bind:this={editor} {design} {context} />
    {/await}
    <DiagnosticList
      {diagnostics}
      pending={analysis.pending}
      onreveal={({ range }) => editor?.reveal(range)}
      onfix={({ edits }) => applyOffered((text) => applyEdits(text, edits))}
    />
  {/snippet}
  {#snippet second()}
    <Tabs
      label="Design tools"
      bind:value={tab.value}
      tabs={[
        { value: 'partitions', label: 'Partitions' },
        { value: 'suggestions', label: 'Suggestions', count: suggestions.length },
        { value: 'tests', label: 'Sample tests' },
      ]}
    >
      {#snippet children(open)}
        {#if !readable}
          <Loading />
        {:else if !readable.readable}
          <Empty
            icon={CircleAlert}
            title="The design cannot be read"
            text="Mend its errors to see what it says."
          />
        {:else if open === 'partitions'}
          <PartitionBoard {design} analysis={readable} {index} {names} previews={preview.partitions} />
        {:else if open === 'suggestions'}
          <SuggestionList {suggestions} onaccept={({ accept }) => applyOffered(accept)} />
        {:else}
          <SampleTests partitions={preview.partitions} {names} />
        {/if}
      {/snippet}
    </Tabs>
    <PlanSummary {preview} broken={hasErrors(diagnostics)} />
  {/snippet}
</Split>

{#if showsHistory}<HistoryDialog {design} onclose={() => (showsHistory = false)} />{/if}

<style>
  .toolbar {
    min-height: 37px;
  }

  h1 {
    font-size: var(--text-m);
  }
</style>
