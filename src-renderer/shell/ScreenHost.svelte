<script lang="ts">
  import { onMount } from 'svelte';
  import { serializeError } from '../../src-main/studio/serialized-error.ts';
  import { navigation } from '../lib/navigation.svelte.ts';
  import Button from '../ui/Button.svelte';
  import Notice from '../ui/Notice.svelte';
  import Loading from '../ui/Loading.svelte';
  import ErrorNotice from '../ui/ErrorNotice.svelte';
  import { preloadScreens, SCREENS, type ScreenProps } from './screens.ts';

  const { project }: ScreenProps = $props();
  const screen = $derived(navigation.screen.value);
  // A screen starts afresh with each project, but for the one that lists them.
  const place = $derived(screen === 'projects' ? screen : `${screen} ${project.id}`);

  onMount(preloadScreens);
</script>

{#snippet failed(error: unknown, reset?: () => void)}
  <div class="padded"><ErrorNotice error={serializeError(error)} onretry={reset} /></div>
{/snippet}

{#if project.designError && screen !== 'design'}
  <div class="padded" style:padding-block="var(--space-2)">
    <Notice tone="danger" title="The design has an error, so nothing can run.">
      <p class="two-lines">{project.designError}</p>
      {#snippet actions()}<Button onclick={() => navigation.show('design')}>Open the design</Button>{/snippet}
    </Notice>
  </div>
{/if}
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
