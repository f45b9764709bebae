<script lang="ts">
  import { query } from '../lib/query.svelte.ts';
  import Loaded from '../ui/Loaded.svelte';
  import BugView from './BugView.svelte';

  const { bugId }: { bugId: number } = $props();
  const detail = query('bugs.detail', () => ({ bugId }));
</script>

<Loaded query={detail}>
  {#snippet children(bug)}
    {#key bug.id}<BugView {bug} />{/key}
  {/snippet}
</Loaded>
