<script lang="ts">
  import type { ScreenProps } from '../shell/screens.ts';
  import DesignAndModel from '../model/DesignAndModel.svelte';
  import DesignWorkspace from './DesignWorkspace.svelte';

  const { project }: ScreenProps = $props();
</script>

<DesignAndModel projectId={project.id}>
  {#snippet children(current, explored)}
    <DesignWorkspace projectId={project.id} {current} {explored} />
  {/snippet}
</DesignAndModel>
