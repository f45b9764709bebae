<script lang="ts">
  import { query } from '../lib/query.svelte.ts';
  import type { ProjectSummary } from '../../src-main/workbench/views/project.ts';
  import Loaded from '../ui/Loaded.svelte';
  import ModelWorkspace from './ModelWorkspace.svelte';
  import NoModel from './NoModel.svelte';

  const { project }: { project: ProjectSummary } = $props();
  const design = query('designs.current', () => ({ projectId: project.id }));
  const model = query('models.get', () => ({ projectId: project.id }));
</script>

<Loaded query={design}>
  {#snippet children(current)}
    <Loaded query={model}>
      {#snippet children(explored)}
        {#if explored}
          <ModelWorkspace projectId={project.id} {current} {explored} />
        {:else}
          <NoModel projectId={project.id} />
        {/if}
      {/snippet}
    </Loaded>
  {/snippet}
</Loaded>
