<script lang="ts">
  import Ban from '@lucide/svelte/icons/ban';
  import Pencil from '@lucide/svelte/icons/pencil';
  import Undo from '@lucide/svelte/icons/undo-2';
  import type { GuiEvent } from '../../src-main/model/event.ts';
  import Badge from '../ui/Badge.svelte';
  import Button from '../ui/Button.svelte';
  import NameDialog from '../ui/NameDialog.svelte';
  import { describeEvent } from './describe-event.ts';
  import EventLinks from './EventLinks.svelte';
  import HandlerDetails from './HandlerDetails.svelte';
  import type { ModelView } from './model-view.svelte.ts';

  const { view, event }: { view: ModelView; event: GuiEvent } = $props();
  const excluded = $derived(view.excluded.has(event.id));
  let renaming = $state(false);

  const idsWhere = (holds: (other: GuiEvent) => boolean) =>
    view.index.events.filter(holds).map(({ id }) => id);
  const area = $derived(view.index.areasIn(event.window).find(({ events }) => events.includes(event)));
  const isOwnWidget = (other: GuiEvent) => view.index.anchorOf(other) === other;
  const relations = $derived({
    'Also on this widget': isOwnWidget(event)
      ? (area?.events ?? []).filter((other) => other !== event && isOwnWidget(other)).map(({ id }) => id)
      : [],
    'Reached by': event.reach.map((step) => step.event),
    Opens: idsWhere(({ reach }) => reach.at(-1)?.event === event.id),
    'Enabled by': idsWhere(({ enables }) => enables.includes(event.id)),
    Enables: event.enables,
    Changes: event.changes,
  });
</script>

<section class="scroll details" aria-label="Event details">
  <header>
    <h2 class="copyable">{view.nameOf(event.id)}</h2>
    {#if view.names.has(event.id)}
      <p class="small">
        <code>{event.id}</code>
        <button type="button" class="link" onclick={() => view.rename(event.id, '')}>Use this name</button>
      </p>
    {/if}
    <p class="muted">{describeEvent(event, view.index)}</p>
    <div class="row badges">
      {#if excluded}<Badge tone="danger">Excluded</Badge>{/if}
      {#if !event.startsEnabled}<Badge>Starts disabled</Badge>{/if}
      {#if !event.performed && !excluded && event.kind !== 'menu'}<Badge tone="warning">
          Never performed
        </Badge>{/if}
      {#each view.partitions as name (name)}<Badge tone="accent">In {name}</Badge>{/each}
    </div>
    <div class="row">
      <Button icon={Pencil} onclick={() => (renaming = true)}>Rename</Button>
      <Button icon={excluded ? Undo : Ban} onclick={() => view.setExcluded(event, !excluded)}>
        {excluded ? 'Include' : 'Exclude'}
      </Button>
    </div>
  </header>
  <HandlerDetails {view} {event} />
  {#each Object.entries(relations) as [title, ids] (title)}
    {#if ids.length > 0}
      <section>
        <h3>{title}</h3>
        <EventLinks {view} {ids} />
      </section>
    {/if}
  {/each}
</section>

{#if renaming}
  <NameDialog
    title="Rename event"
    description="Your name for {event.id}, to use in the design."
    action="Rename"
    name={view.names.get(event.id) ?? event.label}
    onname={(name) => view.rename(event.id, name)}
    onclose={() => (renaming = false)}
  />
{/if}

<style>
  .details {
    overflow-wrap: anywhere;
  }

  header,
  .details > :global(section) {
    display: flex;
    flex-direction: column;
    gap: var(--space-2);
    padding: var(--space-3) var(--space-4);
    border-bottom: 1px solid var(--border);
  }

  .details :global(h3) {
    color: var(--text-muted);
    font-size: var(--text-s);
  }

  .badges {
    flex-wrap: wrap;
    gap: var(--space-1);
  }

  .badges:not(:has(*)) {
    display: none;
  }
</style>
