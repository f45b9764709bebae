<!-- The events that a run did not operate, by reason, and marked on the picture of their window. -->
<script lang="ts">
  import CircleCheck from '@lucide/svelte/icons/circle-check';
  import Hourglass from '@lucide/svelte/icons/hourglass';
  import type { RunDetail } from '../../src-main/library/views/run.ts';
  import { reachRemarks, REMEDIES } from '../../src-main/report/reach-wording.ts';
  import { counted } from '../lib/format.ts';
  import { query } from '../lib/query.svelte.ts';
  import { ModelIndex, type WidgetArea } from '../model/model-index.ts';
  import WindowPicture from '../model/WindowPicture.svelte';
  import Empty from '../ui/Empty.svelte';
  import Select from '../ui/Select.svelte';
  import Split from '../ui/Split.svelte';

  const { run }: { run: RunDetail } = $props();
  const stored = query('models.get', () => ({ projectId: run.projectId }));
  const index = $derived(new ModelIndex(stored.data?.model));
  const byWindow = $derived(Map.groupBy(run.reach?.untested ?? [], ({ window }) => window));
  const options = $derived(
    [...byWindow].map(([id, { length }]) => ({
      value: id,
      label: index.titleOf(id),
      hint: counted(length, 'event'),
    })),
  );
  let chosenWindow = $state<string>();
  let picked = $state.raw<WidgetArea>();

  const windowId = $derived(chosenWindow ?? options[0]?.value);
  const untested = $derived(byWindow.get(windowId ?? '') ?? []);
  const ids = $derived(new Set(untested.map(({ event }) => event)));
  const excluded = $derived(
    new Set(untested.filter(({ reason }) => reason === 'excluded').map(({ event }) => event)),
  );
  const listed = $derived(
    untested.filter(({ event }) => picked?.events.some(({ id }) => id === event) ?? true),
  );

  function showWindow(id: string) {
    chosenWindow = id;
    picked = undefined;
  }
</script>

{#if !run.reach}
  <Empty icon={Hourglass} title="Not known" text="A run says at its end what it did not test." />
{:else if windowId === undefined}
  <Empty
    icon={CircleCheck}
    title="Every event that was found was operated"
    text={reachRemarks({ ...run.totals, reach: run.reach }).join(' ')}
  />
{:else}
  <Split id="untested" size={38}>
    {#snippet first()}
      <div class="toolbar">
        <Select label="Window" {options} bind:value={() => windowId, showWindow} />
        {#if picked}<button class="link" onclick={() => (picked = undefined)}>Show all</button>{/if}
      </div>
      <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
      <div class="scroll stack padded" role="group" aria-label="Events not tested" tabindex="0">
        {#each Map.groupBy(listed, ({ reason }) => reason) as [reason, events] (reason)}
          <section>
            <h3>{counted(events.length, 'event')}: {reason}</h3>
            <p class="muted small">{REMEDIES[reason]}</p>
            <ul class="mono">
              {#each events as { event } (event)}<li>{event}</li>{/each}
            </ul>
          </section>
        {:else}
          <p class="muted">Every event of this widget was operated.</p>
        {/each}
      </div>
    {/snippet}
    {#snippet second()}
      <div class="fill stage">
        {#key windowId}
          <WindowPicture
            projectId={run.projectId}
            {index}
            {windowId}
            {excluded}
            isMarked={({ events }) => events.some(({ id }) => ids.has(id))}
            onpick={(area) => (picked = area)}
          />
        {/key}
        <p class="muted small">Marked widgets have events that were not tested. Choose one to list them.</p>
      </div>
    {/snippet}
  </Split>
{/if}

<style>
  ul {
    margin-top: var(--space-1);
    padding: 0;
    list-style: none;
    overflow-wrap: anywhere;
  }
</style>
