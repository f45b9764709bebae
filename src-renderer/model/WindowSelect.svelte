<script lang="ts">
  import { counted } from '../lib/format.ts';
  import Select from '../ui/Select.svelte';
  import type { ModelIndex } from './model-index.ts';

  let { index, value = $bindable() }: { index: ModelIndex; value: string } = $props();
  const options = $derived(
    [...Map.groupBy(index.events, ({ window }) => window)].map(([id, events]) => ({
      value: id,
      label: index.titleOf(id),
      hint: counted(events.length, 'event'),
    })),
  );
</script>

<Select label="Window" {options} bind:value />
