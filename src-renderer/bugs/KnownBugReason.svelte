<script lang="ts">
  import { plainText } from '../../src-main/report/plain-text.ts';
  import { call } from '../lib/call.svelte.ts';
  import { query } from '../lib/query.svelte.ts';

  const { bugId }: { bugId: number } = $props();
  const listing = query('bugs.listing', () => ({ bugId }));
</script>

{#if listing.data?.reason !== undefined}
  {const { file, reason = '' } = $derived(listing.data)}
  <p class="row">
    <span class="two-lines copyable">Known because: {plainText(reason)}</span>
    <button class="link" style:flex="none" title={file} onclick={() => call('file.reveal', file)}>
      Show the file
    </button>
  </p>
{/if}
