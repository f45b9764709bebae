<!-- The code behind an event: its handler, what shares it, and the events that change its path. -->
<script lang="ts">
  import type { GuiEvent } from '../../src-main/model/event.ts';
  import type { SourcePlace } from '../../src-main/model/handler.ts';
  import EventLinks from './EventLinks.svelte';
  import type { ModelView } from './model-view.svelte.ts';
  import SourceDialog from './SourceDialog.svelte';
  import SourceExcerpt from './SourceExcerpt.svelte';

  const { view, event }: { view: ModelView; event: GuiEvent } = $props();
  const handlers = $derived(view.explored.handlers.handlers);
  const own = $derived(handlers.filter(({ events }) => events.includes(event.id)));
  const sharers = $derived([...new Set(own.flatMap(({ events }) => events))].filter((id) => id !== event.id));
  const evidence = $derived([
    ...Map.groupBy(
      own.flatMap(({ context }) => context),
      ({ field, file, line }) => `${field} ${file} ${line}`,
    ).values(),
  ]);
  const source = $derived(own.find((handler) => handler.source)?.source);
  let opened = $state.raw<SourcePlace>();
</script>

{#snippet place(at: SourcePlace)}
  <button type="button" class="link" title={at.file} onclick={() => (opened = at)}>
    {at.file.split('/').at(-1)}:{at.line}
  </button>
{/snippet}

{#if event.kind !== 'menu' || source}
  <section>
    <h3 class="row">
      Handler <span class="grow"></span>{#if source}{@render place(source)}{/if}
    </h3>
    {#if source}
      <SourceExcerpt projectId={view.design.projectId} place={source} />
    {:else if handlers.some((handler) => handler.source)}
      <p class="muted">The source has no handler for this event. The toolkit may deal with it.</p>
    {:else}
      <p class="muted">
        For a Java program, add <code>source</code> to the design's target to see its code here.
      </p>
    {/if}
  </section>
{/if}
{#if sharers.length > 0}
  <section>
    <h3>Shares its handler with</h3>
    <EventLinks {view} ids={sharers} />
  </section>
{/if}
{#if evidence.length > 0}
  <section>
    <h3>Context: events that change what it does</h3>
    {#each evidence as links (links)}
      {const [link] = $derived(links)}
      {#if link}
        <p class="small">
          A condition at {@render place(link)} reads the {link.through}
          <code>{link.field.split('.').at(-1)}</code>
        </p>
        <EventLinks {view} ids={links.map(({ event }) => event)} most={6} />
      {/if}
    {/each}
  </section>
{/if}
{#if opened}<SourceDialog
    projectId={view.design.projectId}
    place={opened}
    onclose={() => (opened = undefined)}
  />{/if}
