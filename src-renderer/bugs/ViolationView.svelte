<script lang="ts">
  import type { BugDetail } from '../../src-main/library/views/bug.ts';
  import type { Violation } from '../../src-main/model/check.ts';
  import type { Picture } from '../../src-main/model/test.ts';
  import Screenshot from '../ui/Screenshot.svelte';
  import TextBlock from '../ui/TextBlock.svelte';

  const { bug, violation }: { bug: BugDetail; violation: Violation } = $props();
  const { expected, actual, expectedFrame } = $derived(violation);
</script>

{#snippet side(title: string, text: string, picture: Picture | undefined)}
  <section class="fill stage" aria-label={title}>
    <h2>{title}</h2>
    {#if expected !== actual}
      <div class="fill text"><TextBlock label="{title} value" text={text || '(empty)'} /></div>
    {/if}
    {#if picture}<Screenshot {picture} alt="The {title.toLowerCase()} screen" align="start" />{/if}
  </section>
{/snippet}

<div class="fill" style:flex-direction="row">
  {@render side('Expected', expected, expectedFrame)}
  {@render side('Actual', actual, bug.failureFrame ?? bug.film.at(-1)?.frame)}
</div>

<style>
  .text {
    flex: 0 0 30%;
    background: var(--surface);
  }
</style>
