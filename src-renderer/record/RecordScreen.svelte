<script lang="ts">
  import Network from '@lucide/svelte/icons/network';
  import type { ProjectSummary } from '../../src-main/workbench/views/project.ts';
  import Empty from '../ui/Empty.svelte';

  const { project }: { project: ProjectSummary } = $props();
</script>

<Empty icon={Network} title="Record of {project.name}" />
