<!-- What the details pane shows until an event is chosen. -->
<script lang="ts">
  import { formatCount } from '../lib/format.ts';
  import EventLinks from './EventLinks.svelte';
  import type { ModelView } from './model-view.svelte.ts';

  const { view }: { view: ModelView } = $props();
  const { model, handlers } = $derived(view.explored);
  const untried = $derived(
    model.events
      .filter(({ id, kind, performed }) => !performed && kind !== 'menu' && !view.excluded.has(id))
      .map(({ id }) => id),
  );
  const figures = $derived({
    Windows: model.windows.length,
    Events: model.events.length,
    Excluded: view.isDesignReadable ? view.excluded.size : undefined,
    'Shared handlers': handlers.handlers.filter(({ events }) => events.length > 1).length,
    'Handlers with a context': handlers.handlers.filter(({ context }) => context.length > 0).length,
  });
</script>

<section class="scroll stack padded" aria-label="Summary">
  <h2>{model.complete ? 'Fully explored' : 'Partly explored'}</h2>
  <p class="muted">
    {#if !model.complete}Exploring did not finish. Each run carries on with it.{/if}
    Choose an event in the tree or the picture to see what it does and the code behind it.
  </p>
  <table class="table">
    <tbody>
      {#each Object.entries(figures) as [name, count] (name)}
        <tr><th scope="row">{name}</th><td>{count === undefined ? 'Not known' : formatCount(count)}</td></tr>
      {/each}
    </tbody>
  </table>
  {#if untried.length > 0 && view.isDesignReadable}
    <h3>Never performed</h3>
    <EventLinks {view} ids={untried} />
  {/if}
</section>

<style>
  .table td {
    text-align: right;
  }
</style>
