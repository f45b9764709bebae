<script lang="ts">
  import type { Difference } from '../../src-main/model/finding.ts';
  import type { Picture } from '../../src-main/model/test.ts';
  import { plainText } from '../../src-main/report/plain-text.ts';
  import type { BugDetail } from '../../src-main/library/views/bug.ts';
  import { call } from '../lib/call.svelte.ts';
  import Button from '../ui/Button.svelte';
  import Screenshot from '../ui/Screenshot.svelte';
  import ChangedPixels from './ChangedPixels.svelte';

  const { bug, difference }: { bug: BugDetail; difference: Difference } = $props();
  const { widget, property, expected, actual, referenceFrame } = $derived(difference);
  const painted = $derived(property === 'pixels');
  const frame = $derived(bug.failureFrame ?? bug.film.at(-1)?.frame);
  let marking = $state(true);
</script>

{#snippet side(title: string, value: string, picture?: Picture, comparedWith?: Picture)}
  <section class="side" aria-label={title}>
    <h2>{title}</h2>
    <p>
      {#if !painted}<code>
          <span class="muted">{property}:</span>
          {plainText(value, 500) || '(empty)'}
        </code>{/if}
    </p>
    {#if picture}
      <Screenshot {picture} alt="The screen of {title.toLowerCase()}" align="start">
        {#if comparedWith}<ChangedPixels before={comparedWith} after={picture} />{/if}
      </Screenshot>
    {/if}
  </section>
{/snippet}

<div class="toolbar">
  <span class="grow truncate">
    <strong>{plainText(widget)}</strong>
    {painted ? 'is drawn differently' : `differs in “${property}”`}
  </span>
  {#if referenceFrame && frame}
    <label class="row"><input type="checkbox" bind:checked={marking} />Mark changes</label>
  {/if}
  <Button disabled={bug.ignored} onclick={() => call('bugs.acceptDifference', { bugId: bug.id })}>
    Accept this difference
  </Button>
</div>
<div class="fill stage sides">
  {@render side('Reference build', expected, referenceFrame)}
  {@render side('This build', actual, frame, marking ? referenceFrame : undefined)}
</div>

<style>
  .sides {
    display: grid;
    grid-template: auto auto minmax(0, 1fr) / repeat(2, minmax(0, 1fr));
    row-gap: var(--space-1);
  }

  /* The pictures stay level, however long either value is. */
  .side {
    display: grid;
    grid-row: span 3;
    grid-template-rows: subgrid;
    overflow-wrap: anywhere;
  }
</style>
