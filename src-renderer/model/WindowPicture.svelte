<!-- A window's screenshot with its widgets outlined. It is one tab stop, and the arrow keys go from widget to widget. -->
<script lang="ts">
  import ImageOff from '@lucide/svelte/icons/image-off';
  import { query } from '../lib/query.svelte.ts';
  import Empty from '../ui/Empty.svelte';
  import Loaded from '../ui/Loaded.svelte';
  import { movedInFlow } from '../ui/moved-position.ts';
  import Screenshot from '../ui/Screenshot.svelte';
  import type { ModelIndex, WidgetArea } from './model-index.ts';

  interface Props {
    projectId: number;
    index: ModelIndex;
    windowId: string;
    excluded: ReadonlySet<string>;
    isMarked: (area: WidgetArea) => boolean;
    onpick: (area: WidgetArea) => void;
  }

  const { projectId, index, windowId, excluded, isMarked, onpick }: Props = $props();
  const id = $props.id();
  const portrait = query('models.portrait', () => ({ projectId, windowId }));
  const areas = $derived(index.areasIn(windowId));
  const inReadingOrder = $derived(
    areas.toSorted((a, b) => a.bounds.y - b.bounds.y || a.bounds.x - b.bounds.x),
  );
  let focused = $state<string>();
  const tabStop = $derived(areas.find(({ key }) => key === focused) ?? inReadingOrder[0]);

  function onkeydown(event: KeyboardEvent, area: WidgetArea) {
    const moved = inReadingOrder[movedInFlow(event.key, inReadingOrder.indexOf(area), areas.length) ?? -1];
    if (moved) document.getElementById(`${id}-${areas.indexOf(moved)}`)?.focus();
    else if (event.key === 'Enter' || event.key === ' ') onpick(area);
    else return;
    event.preventDefault();
  }
</script>

<Loaded query={portrait}>
  {#snippet children(picture)}
    {#if picture}
      <Screenshot {picture} alt="The window {index.titleOf(windowId)}">
        {#each areas as area, position (area.key)}
          <rect
            id="{id}-{position}"
            {...area.bounds}
            rx="3"
            class={{ excluded: area.events.every((event) => excluded.has(event.id)) }}
            role="button"
            tabindex={area === tabStop ? 0 : -1}
            aria-pressed={isMarked(area)}
            onclick={() => onpick(area)}
            onfocus={() => (focused = area.key)}
            onkeydown={(event) => onkeydown(event, area)}
          >
            <title>{area.events[0]?.id}</title>
          </rect>
        {/each}
      </Screenshot>
    {:else}
      <Empty icon={ImageOff} title="No picture of this window" text="Exploring again takes one." />
    {/if}
  {/snippet}
</Loaded>

<style>
  rect {
    outline: none;
    fill: var(--accent-fill);
    fill-opacity: 0;
    stroke: var(--accent-fill);
    stroke-opacity: 0.7;
    vector-effect: non-scaling-stroke;
    cursor: pointer;
  }

  .excluded {
    stroke-dasharray: 2 3;
  }

  [aria-pressed='true'] {
    fill: var(--marker);
    fill-opacity: 0.14;
    stroke: var(--marker);
    stroke-opacity: 1;
    stroke-width: 2;
  }

  rect:is(:hover, :focus-visible) {
    fill-opacity: 0.2;
    stroke-opacity: 1;
  }

  rect:focus-visible {
    stroke-width: 3;
  }
</style>
