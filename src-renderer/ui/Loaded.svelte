<!-- Shows a query's answer, or its loading or error state. -->
<script lang="ts" generics="Data">
  import type { Snippet } from 'svelte';
  import type { Query } from '../lib/query.svelte.ts';
  import Loading from './Loading.svelte';
  import ErrorNotice from './ErrorNotice.svelte';

  const { query, children }: { query: Query<Data>; children: Snippet<[Data]> } = $props();
</script>

{#if query.error}
  <div class="padded"><ErrorNotice error={query.error} onretry={() => query.refresh()} /></div>
{:else if query.loading}
  <Loading />
{:else}
  {@render children(query.data as Data)}
{/if}
