<script lang="ts">
  import RefreshCw from '@lucide/svelte/icons/refresh-cw';
  import { untrack } from 'svelte';
  import type { CurrentDesign } from '../../src-main/library/views/design.ts';
  import { DesignDocument } from '../lib/design-document.svelte.ts';
  import { activity } from '../lib/activity.svelte.ts';
  import { Remembered } from '../lib/remembered.svelte.ts';
  import Button from '../ui/Button.svelte';
  import ErrorNotice from '../ui/ErrorNotice.svelte';
  import Split from '../ui/Split.svelte';
  import Tabs from '../ui/Tabs.svelte';
  import EventDetails from './EventDetails.svelte';
  import EventTree from './EventTree.svelte';
  import type { Explored } from './explored.ts';
  import GraphView from './graph/GraphView.svelte';
  import type { GraphKind } from './graph/grouped-graph.ts';
  import type { WidgetArea } from './model-index.ts';
  import { ModelView } from './model-view.svelte.ts';
  import ModelSummary from './ModelSummary.svelte';
  import WindowPicture from './WindowPicture.svelte';
  import WindowSelect from './WindowSelect.svelte';

  const LABELS: Record<'windows' | GraphKind, string> = {
    windows: 'Windows',
    flow: 'Flow graph',
    interaction: 'Interaction graph',
    automaton: 'Context automaton',
  };
  type Tab = keyof typeof LABELS;

  const props: { projectId: number; current: CurrentDesign; explored: Explored } = $props();
  const projectId = untrack(() => props.projectId);
  const view = new ModelView(new DesignDocument(projectId, () => props.current), () => props.explored);
  const tab = new Remembered<Tab>('model-tab', 'windows');
  const tabs = Object.entries(LABELS).map(([value, label]) => ({ value: value as Tab, label }));
  const error = $derived(activity.errors.get(projectId));

  function pick({ events: [first] }: WidgetArea) {
    if (first) view.select(first.id);
  }
</script>

{#snippet windows()}
  <div class="toolbar">
    <div class="row grow">
      <WindowSelect index={view.index} bind:value={() => view.windowId, (id) => view.showWindow(id)} />
    </div>
    <Button
      variant="ghost"
      icon={RefreshCw}
      disabled={activity.job !== undefined}
      onclick={() => activity.explore(projectId)}
    >
      Explore again
    </Button>
  </div>
  {#if error}<div class="padded"><ErrorNotice {error} /></div>{/if}
  <div class="fill padded" style:background="var(--surface-sunken)">
    {#key view.windowId}
      <WindowPicture
        {projectId}
        index={view.index}
        windowId={view.windowId}
        excluded={view.excluded}
        isMarked={({ events }) => events.some((event) => event === view.selected)}
        onpick={pick}
      />
    {/key}
  </div>
{/snippet}

<h1 class="visually-hidden">Model</h1>
<Split id="model" size={21}>
  {#snippet first()}<EventTree {view} />{/snippet}
  {#snippet second()}
    <Split id="model-details" size={62}>
      {#snippet first()}
        <Tabs label="Views of the model" {tabs} bind:value={tab.value}>
          {#snippet children(open)}
            {#if open === 'windows'}{@render windows()}{:else}<GraphView
                {view}
                kind={open}
                label={LABELS[open]}
              />{/if}
          {/snippet}
        </Tabs>
      {/snippet}
      {#snippet second()}
        {#if view.selected}<EventDetails {view} event={view.selected} />{:else}<ModelSummary {view} />{/if}
      {/snippet}
    </Split>
  {/snippet}
</Split>
