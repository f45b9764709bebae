<script lang="ts">
  import { query } from '../lib/query.svelte.ts';
  import type { ProjectSummary } from '../../src-main/workbench/views/project.ts';
  import Loaded from '../ui/Loaded.svelte';
  import DesignWorkspace from './DesignWorkspace.svelte';

  const { project }: { project: ProjectSummary } = $props();
  const design = query('designs.current', () => ({ projectId: project.id }));
  const model = query('models.get', () => ({ projectId: project.id }));
</script>

<Loaded query={design}>
  {#snippet children(current)}
    <Loaded query={model}>
      {#snippet children(explored)}
        <DesignWorkspace projectId={project.id} {current} {explored} />
      {/snippet}
    </Loaded>
  {/snippet}
</Loaded>
