<script lang="ts">
  import { Tooltip } from 'bits-ui';
  import { onMount } from 'svelte';
  import { call } from '../lib/call.svelte.ts';
  import { availableCommands } from '../lib/commands.svelte.ts';
  import { dropRepeatedClick } from '../lib/double-click.ts';
  import { navigation } from '../lib/navigation.svelte.ts';
  import { query } from '../lib/query.svelte.ts';
  import { Remembered } from '../lib/remembered.svelte.ts';
  import { projectActions } from '../projects/project-actions.svelte.ts';
  import ProjectDialogs from '../projects/ProjectDialogs.svelte';
  import Welcome from '../projects/Welcome.svelte';
  import Loaded from '../ui/Loaded.svelte';
  import Loading from '../ui/Loading.svelte';
  import CommandPalette from './CommandPalette.svelte';
  import NavRail from './NavRail.svelte';
  import ScreenHost from './ScreenHost.svelte';
  import { SCREENS } from './screens.ts';
  import TopBar from './TopBar.svelte';
  import Warnings from './Warnings.svelte';

  const firstLaunch = new Remembered('first-launch', true);
  const list = query('projects.list', () => undefined);
  const projects = $derived(list.data ?? []);
  const project = $derived(projects.find(({ id }) => id === navigation.projectId.value) ?? projects[0]);

  $effect(() => void call('menu.enable', [...availableCommands.keys()]));

  // A summary tells of unsaved text too, which changes too often to announce.
  $effect(() => {
    if (navigation.screen.value !== 'design') void list.refresh();
  });

  // Fetched while the backend starts, and not after its first answer.
  void SCREENS[navigation.screen.value].load();

  onMount(async () => {
    if (!firstLaunch.value) return;
    try {
      await projectActions.addSample();
      await list.refresh();
    } finally {
      firstLaunch.value = false;
    }
  });
</script>

<svelte:window onclickcapture={dropRepeatedClick} />
<svelte:head><title>{project ? `${project.name} – Rummage` : 'Rummage'}</title></svelte:head>

<Tooltip.Provider delayDuration={400} ignoreNonKeyboardFocus disableHoverableContent>
  <div class="app">
    <TopBar {projects} {project} />
    <NavRail openBugs={project?.openBugs ?? 0} disabled={!project} />
    <main class="fill">
      <Loaded query={list}>
        {#if firstLaunch.value}
          <Loading />
        {:else if project}
          <ScreenHost {project} />
        {:else}
          <Welcome />
        {/if}
      </Loaded>
    </main>
    <Warnings />
  </div>
  <ProjectDialogs {project} />
  <CommandPalette {projects} />
</Tooltip.Provider>

<style>
  .app {
    display: grid;
    grid-template: auto minmax(0, 1fr) auto / 68px minmax(0, 1fr);
    height: 100%;
  }
</style>
