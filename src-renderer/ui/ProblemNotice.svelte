<script lang="ts">
  import type { Trouble } from '../../src-main/studio/trouble.ts';
  import Button from './Button.svelte';
  import Notice from './Notice.svelte';
  import TextBlock from './TextBlock.svelte';

  const { trouble, onretry }: { trouble: Trouble; onretry?: () => void } = $props();
</script>

{#snippet retry()}
  <Button onclick={onretry}>Try again</Button>
{/snippet}

<Notice tone="danger" title={trouble.message} actions={onretry && retry}>
  <p style:white-space="pre-wrap">{trouble.remedy}</p>
  {#if trouble.output}
    <div class="output"><TextBlock label="Output" text={trouble.output} /></div>
  {/if}
</Notice>

<style>
  .output {
    display: flex;
    max-height: 160px;
    margin-top: var(--space-1);
    border-radius: var(--radius-s);
    background: var(--surface);
  }
</style>
