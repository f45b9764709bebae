<script lang="ts">
  import ZoomIn from '@lucide/svelte/icons/zoom-in';
  import ZoomOut from '@lucide/svelte/icons/zoom-out';
  import { flowGraph, interactionGraph } from '../../../src-main/model/graphs.ts';
  import { counted } from '../../lib/format.ts';
  import { OffThread } from '../../lib/off-thread.svelte.ts';
  import IconButton from '../../ui/IconButton.svelte';
  import Loading from '../../ui/Loading.svelte';
  import EventLinks from '../EventLinks.svelte';
  import type { ModelView } from '../model-view.svelte.ts';
  import GraphWorker from './graph.worker.ts?worker';
  import GraphCanvas from './GraphCanvas.svelte';
  import type { GraphInput, GraphKind, Group } from './grouped-graph.ts';

  const ABOUT: Record<GraphKind, string> = {
    flow: 'What is at hand straight after what. Choose a group or an event to see all its arrows.',
    interaction: 'What can follow what, leaving out the clicks that only open menus and windows.',
    automaton: 'The paths of random tests. A context is the events that change what another does.',
  };
  const ZOOM = { least: 0.4, most: 1.4, step: 0.2 };

  const { view, kind, label }: { view: ModelView; kind: GraphKind; label: string } = $props();
  const work = new OffThread<GraphInput, Group[]>(
    () => new GraphWorker(),
    () => ({ kind, model: view.explored.model, handlers: view.explored.handlers }),
  );
  const groups = $derived(work.value ?? []);
  const graph = $derived(
    kind === 'automaton' ? undefined : (kind === 'flow' ? flowGraph : interactionGraph)(view.explored.model),
  );
  const homes = $derived(
    new Map(
      groups.flatMap((group, at) =>
        group.kind === 'context' ? [] : group.events.map((id) => [id, at] as const),
      ),
    ),
  );
  const home = $derived(view.selected && homes.get(view.selected.id));
  let chosen = $state(0);
  let zoom = $state(1);

  const active = $derived(home ?? Math.min(chosen, groups.length - 1));
  const followers = $derived(
    view.selected && home !== undefined ? graph?.follows(view.selected.id) : undefined,
  );
  const next = $derived(followers?.flatMap((id) => homes.get(id) ?? []) ?? groups[active]?.next ?? []);

  function choose(at: number) {
    chosen = at;
    view.showWindow(view.windowId);
  }
</script>

<div class="toolbar">
  <p class="muted small grow">{ABOUT[kind]}</p>
  <IconButton
    icon={ZoomOut}
    label="Zoom out"
    disabled={zoom < ZOOM.least + 0.01}
    onclick={() => (zoom -= ZOOM.step)}
  />
  <IconButton
    icon={ZoomIn}
    label="Zoom in"
    disabled={zoom > ZOOM.most - 0.01}
    onclick={() => (zoom += ZOOM.step)}
  />
</div>
{#if groups[active]}
  <GraphCanvas {label} {groups} {active} {next} {zoom} onchoose={choose} />
  <section class="stack members" aria-label="Events of the chosen group">
    <div class="row">
      <h2 class="truncate grow">
        {groups[active].kind === 'context' ? 'The context of' : ''}
        {groups[active].title}
      </h2>
      {#if followers && view.selected}
        <span class="muted small truncate">
          {counted(followers.length, 'event')} can follow {view.nameOf(view.selected.id)}
        </span>
      {/if}
    </div>
    <EventLinks {view} ids={groups[active].events} most={60} />
  </section>
{:else}
  <Loading />
{/if}

<style>
  .members {
    flex: 0 0 132px;
    gap: var(--space-2);
    padding: var(--space-2) var(--space-3);
    overflow: auto;
    border-top: 1px solid var(--border);
  }

  h2 {
    font-size: var(--text-m);
  }
</style>
