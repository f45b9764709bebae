<!-- The program's window from a trial launch, or why there is none. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { counted } from '../lib/format.ts';
  import type { ScopedJob } from '../lib/scoped-job.svelte.ts';
  import Notice from '../ui/Notice.svelte';
  import ErrorNotice from '../ui/ErrorNotice.svelte';
  import Screenshot from '../ui/Screenshot.svelte';
  import Starting from '../ui/Starting.svelte';

  interface Props {
    trial: ScopedJob<'projects.trial'>;
    /** Shown until there has been a trial. */
    children: Snippet;
  }

  const { trial, children }: Props = $props();
</script>

<div class="fill stage">
  {#if trial.running}
    <Starting />
  {:else if trial.error}
    <ErrorNotice error={trial.error} />
  {:else if trial.result}
    {const { title, events, picture } = $derived(trial.result)}
    {#if picture}<Screenshot {picture} alt="The window {title}" />{/if}
    <Notice tone="success" title="It starts, and shows {counted(events, 'thing')} to try." />
  {:else}
    {@render children()}
  {/if}
</div>

<style>
  .stage {
    border-radius: var(--radius-l);
    overflow: auto;
  }
</style>
