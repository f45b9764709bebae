<script lang="ts">
  import AppWindow from '@lucide/svelte/icons/app-window';
  import Check from '@lucide/svelte/icons/check';
  import ChevronsUpDown from '@lucide/svelte/icons/chevrons-up-down';
  import Play from '@lucide/svelte/icons/play';
  import Plus from '@lucide/svelte/icons/plus';
  import logo from '../../src-main/studio/icon.svg';
  import type { ProjectSummary } from '../../src-main/library/views/project.ts';
  import { activity } from '../lib/activity.svelte.ts';
  import { onCommand } from '../lib/commands.svelte.ts';
  import { findBugs } from '../lib/find-bugs.ts';
  import { navigation } from '../lib/navigation.svelte.ts';
  import { projectActions } from '../projects/project-actions.svelte.ts';
  import Button from '../ui/Button.svelte';
  import Menu from '../ui/Menu.svelte';
  import Confirmation from './Confirmation.svelte';
  import JobControls from './JobControls.svelte';

  const { projects, project }: { projects: ProjectSummary[]; project: ProjectSummary | undefined } = $props();

  const choices = $derived([
    ...projects.map(({ id, name }) => ({
      label: name,
      icon: id === project?.id ? Check : AppWindow,
      onselect: () => navigation.openProject(id),
    })),
    { label: 'New project…', icon: Plus, separated: true, onselect: () => projectActions.create() },
  ]);

  onCommand(
    'find-bugs',
    () => project && findBugs(project.id),
    () => project !== undefined && !activity.job,
  );
</script>

<header class="toolbar">
  <img src={logo} alt="Rummage" width="28" height="28" />
  {#if project}
    <Menu label="Project: {project.name}" items={choices}>
      <span class="truncate name">{project.name}</span>
      <ChevronsUpDown size={14} />
    </Menu>
  {:else}
    <strong>Rummage</strong>
  {/if}
  <Confirmation />
  {#if activity.job}
    <JobControls job={activity.job} />
  {:else if project}
    <Button variant="primary" icon={Play} onclick={() => findBugs(project.id)}>Find bugs</Button>
  {/if}
</header>

<style>
  header {
    grid-column: 1 / -1;
    background: var(--surface-sunken);
  }

  img {
    margin: 0 20px 0 var(--space-2);
  }

  .name {
    max-width: 280px;
    font-weight: 600;
  }
</style>
