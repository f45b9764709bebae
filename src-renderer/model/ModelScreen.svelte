<script lang="ts">
  import DesignAndModel from './DesignAndModel.svelte';
  import type { ScreenProps } from '../shell/screens.ts';
  import ModelWorkspace from './ModelWorkspace.svelte';
  import NoModel from './NoModel.svelte';

  const { project }: ScreenProps = $props();
</script>

<DesignAndModel projectId={project.id}>
  {#snippet children(current, explored)}
    {#if explored}
      <ModelWorkspace projectId={project.id} {current} {explored} />
    {:else}
      <NoModel projectId={project.id} />
    {/if}
  {/snippet}
</DesignAndModel>
