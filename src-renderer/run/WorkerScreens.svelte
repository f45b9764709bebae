<script lang="ts">
  import type { ActiveJob } from '../lib/activity.svelte.ts';
  import Loading from '../ui/Loading.svelte';
  import Screenshot from '../ui/Screenshot.svelte';

  const { job }: { job: ActiveJob } = $props();
  const frames = $derived([...job.frames].sort(([a], [b]) => a - b));

  $effect(() => job.watch());
</script>

<section
  class="stage screens"
  aria-label="Live view"
  style:--columns={Math.ceil(Math.sqrt(frames.length || 1))}
>
  {#each frames as [worker, picture] (worker)}
    <Screenshot {picture} alt="The screen of worker {worker + 1}" />
  {:else}
    <Loading label="Waiting for the first screen…" />
  {/each}
</section>

<style>
  .screens {
    display: grid;
    grid-template-columns: repeat(var(--columns), minmax(0, 1fr));
    grid-auto-rows: minmax(0, 1fr);
    border-radius: var(--radius-l);
  }
</style>
