<script lang="ts">
  import Grid3x3 from '@lucide/svelte/icons/grid-3x3';
  import type { RunDetail } from '../../src-main/library/views/run.ts';
  import { counted, percent } from '../lib/format.ts';
  import { query } from '../lib/query.svelte.ts';
  import Empty from '../ui/Empty.svelte';
  import Loaded from '../ui/Loaded.svelte';
  import Select from '../ui/Select.svelte';
  import StrengthHint from '../ui/StrengthHint.svelte';
  import HeatMap from './HeatMap.svelte';

  const { run }: { run: RunDetail } = $props();
  let picked = $state<string>();
  const partition = $derived(run.partitions.find(({ name }) => name === picked) ?? run.partitions[0]);
  const map = query('runs.heatMap', () => ({ runId: run.id, partition: partition?.name ?? '' }));

  const options = $derived(
    run.partitions.map(({ name, events, tuples }) => ({
      value: name,
      label: name,
      hint: `${counted(events.length, 'event')}, ${percent({ covered: tuples.covered, total: tuples.feasible })} tried`,
    })),
  );
</script>

{#if partition}
  <div class="toolbar">
    <span class="muted">Partition</span>
    <Select label="Partition" {options} bind:value={() => partition.name, (name) => (picked = name)} />
    <span class="muted">{counted(partition.events.length, 'event')} at strength {partition.strength}</span>
    <StrengthHint />
  </div>
{/if}
<Loaded query={map}>
  {#if map.data?.events.length}
    <HeatMap map={map.data} />
  {:else}
    <Empty
      icon={Grid3x3}
      title="No pairs to show"
      text={run.state === 'running'
        ? 'The map appears once a partition is being tested.'
        : 'This run tested no partition. The Arrays strategy starts with them.'}
    />
  {/if}
</Loaded>
