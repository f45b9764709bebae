<script lang="ts">
  import type { SerializedError } from '../../src-main/studio/serialized-error.ts';
  import Button from './Button.svelte';
  import Notice from './Notice.svelte';
  import TextBlock from './TextBlock.svelte';

  const { error, onretry }: { error: SerializedError; onretry?: () => void } = $props();
</script>

{#snippet retry()}
  <Button onclick={onretry}>Try again</Button>
{/snippet}

<Notice tone="danger" title={error.message} actions={onretry && retry}>
  <p style:white-space="pre-wrap">{error.remedy}</p>
  {#if error.output}
    <div class="output"><TextBlock label="Output" text={error.output} /></div>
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
