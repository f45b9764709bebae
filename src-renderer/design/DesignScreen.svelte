<script lang="ts">
  import PencilRuler from '@lucide/svelte/icons/pencil-ruler';
  import type { ProjectSummary } from '../../src-main/workbench/views/project.ts';
  import Empty from '../ui/Empty.svelte';

  const { project }: { project: ProjectSummary } = $props();
</script>

<Empty icon={PencilRuler} title="Design of {project.name}" />
