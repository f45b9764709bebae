<script lang="ts">
  import { onMount } from 'svelte';
  import { troubleFrom } from '../../src-main/studio/trouble.ts';
  import { navigation } from '../lib/navigation.svelte.ts';
  import Loading from '../ui/Loading.svelte';
  import ProblemNotice from '../ui/ProblemNotice.svelte';
  import { SCREEN_NAMES, SCREENS, type ScreenProps } from './screens.ts';

  const { project }: ScreenProps = $props();
  const screen = $derived(navigation.screen.value);
  // A screen starts afresh with each project, but for the one that lists them.
  const place = $derived(screen === 'projects' ? screen : `${screen} ${project.id}`);

  // Fetched one by one while the tester reads the first screen, so that the others open at once.
  onMount(async () => {
    for (const name of SCREEN_NAMES) {
      await new Promise((resolve) => requestIdleCallback(resolve));
      await SCREENS[name].load();
    }
  });
</script>

{#snippet failed(error: unknown, reset?: () => void)}
  <div class="padded"><ProblemNotice trouble={troubleFrom(error)} onretry={reset} /></div>
{/snippet}

{#key place}
  <svelte:boundary {failed}>
    {#await SCREENS[screen].load()}
      <Loading />
    {:then { default: Screen }}
      <Screen {project} />
    {:catch error}
      {@render failed(error)}
    {/await}
  </svelte:boundary>
{/key}
