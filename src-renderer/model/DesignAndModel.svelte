<!-- Shows its content once a project's design and its model, if it has one, have been read. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { CurrentDesign } from '../../src-main/library/views/design.ts';
  import { query } from '../lib/query.svelte.ts';
  import type { Explored } from './explored.ts';
  import Loaded from '../ui/Loaded.svelte';

  interface Props {
    projectId: number;
    children: Snippet<[CurrentDesign, Explored | undefined]>;
  }

  const { projectId, children: content }: Props = $props();
  const design = query('designs.current', () => ({ projectId }));
  const model = query('models.get', () => ({ projectId }));
</script>

<Loaded query={design}>
  {#snippet children(current)}
    <Loaded query={model}>{@render content(current, model.data)}</Loaded>
  {/snippet}
</Loaded>
