<script lang="ts">
  import type { Difference } from '../../src-main/model/finding.ts';
  import { plainText } from '../../src-main/report/plain-text.ts';
  import type { BugDetail } from '../../src-main/workbench/views/bug.ts';
  import { call } from '../lib/call.svelte.ts';
  import Button from '../ui/Button.svelte';
  import Screenshot from '../ui/Screenshot.svelte';

  const { bug, difference }: { bug: BugDetail; difference: Difference } = $props();
  const painted = $derived(difference.property === 'pixels');
  const sides = $derived([
    { title: 'Reference build', value: difference.expected, picture: difference.referenceFrame },
    { title: 'This build', value: difference.actual, picture: bug.failureFrame ?? bug.film.at(-1)?.frame },
  ]);
</script>

<div class="toolbar">
  <span class="grow truncate">
    <strong>{plainText(difference.widget)}</strong>
    {painted ? 'is drawn differently' : `differs in “${difference.property}”`}
  </span>
  <Button disabled={bug.ignored} onclick={() => call('bugs.acceptDifference', { bugId: bug.id })}>
    Accept this difference
  </Button>
</div>
<div class="fill stage" style:flex-direction="row">
  {#each sides as { title, value, picture } (title)}
    <section class="fill stack" aria-label={title}>
      <h2>{title}</h2>
      {#if !painted}<code style:overflow-wrap="anywhere">{plainText(value, 500) || '(empty)'}</code>{/if}
      {#if picture}<Screenshot {picture} alt="The screen of {title.toLowerCase()}" />{/if}
    </section>
  {/each}
</div>
