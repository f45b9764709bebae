<script lang="ts">
  import type { BugDetail } from '../../src-main/library/views/bug.ts';
  import ListBox from '../ui/ListBox.svelte';
  import Split from '../ui/Split.svelte';
  import StepLine from '../ui/StepLine.svelte';
  import { filmRows } from './film-rows.ts';
  import Filmstrip from './Filmstrip.svelte';
  import SetUpSteps from './SetUpSteps.svelte';

  const { bug }: { bug: BugDetail } = $props();
  const { film, startFrame, failureFrame: lastFrame } = $derived(bug);
  const rows = $derived(filmRows(film));
  const length = $derived(film.length);
  let index = $derived(length - 1);
</script>

<Split id="film" size={32}>
  {#snippet first()}
    <SetUpSteps steps={bug.setUp} />
    {#if length > 0}
      <ListBox
        label="Steps"
        items={rows}
        key={(row) => row.index}
        selected={index}
        onselect={(row) => (index = row.index)}
      >
        {#snippet children(row)}<StepLine
            {...row}
            tone={row.index === length - 1 ? 'danger' : undefined}
          />{/snippet}
      </ListBox>
    {:else}
      <p class="padded">It fails before any step of its own.</p>
    {/if}
  {/snippet}
  {#snippet second()}<Filmstrip {film} {startFrame} {lastFrame} bind:index />{/snippet}
</Split>
