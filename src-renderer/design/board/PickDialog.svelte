<!-- Chooses a partition's events by clicking them in pictures of the program. -->
<script lang="ts">
  import type { Partition } from '../../../src-main/design/design.ts';
  import { type GuiEvent, MAIN_WINDOW } from '../../../src-main/model/event.ts';
  import { counted } from '../../lib/format.ts';
  import type { ModelIndex, WidgetArea } from '../../model/model-index.ts';
  import WindowPicture from '../../model/WindowPicture.svelte';
  import WindowSelect from '../../model/WindowSelect.svelte';
  import Button from '../../ui/Button.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import type { Board } from './board.svelte.ts';

  interface Props {
    projectId: number;
    board: Board;
    partition: Partition;
    index: ModelIndex;
    excluded: ReadonlySet<string>;
    onclose: () => void;
  }

  const { projectId, board, partition, index, excluded, onclose }: Props = $props();
  const members = $derived(new Set(partition.events.map(({ name }) => name)));
  let windowId = $state(MAIN_WINDOW);
  let clicked = $state.raw<WidgetArea>();
  const listed = $derived(clicked?.events[0]?.window === windowId ? usable(clicked.events) : []);

  function usable(events: GuiEvent[]): string[] {
    return events.filter(({ id, kind }) => kind !== 'menu' && !excluded.has(id)).map(({ id }) => id);
  }

  function pick(area: WidgetArea) {
    clicked = area;
    const [only, second] = usable(area.events);
    if (only !== undefined && second === undefined)
      board.setMembership(partition.name, [only], !members.has(only));
  }
</script>

<Dialog
  title="Pick events for {partition.name}"
  description="Click a widget to add it or take it out."
  width={1100}
  {onclose}
  onsubmit={onclose}
>
  <div class="panes">
    <div class="stack grow">
      <div class="row"><WindowSelect {index} bind:value={windowId} /></div>
      {#key windowId}
        <WindowPicture
          {projectId}
          {index}
          {windowId}
          {excluded}
          isMarked={({ events }) => events.some(({ id }) => members.has(id))}
          onpick={pick}
        />
      {/key}
    </div>
    <div class="fill side" role="group" aria-label="Events of the clicked widget">
      {#if listed.length === 0}
        <p class="muted">A menu's items, and the other events of a clicked widget, are listed here.</p>
      {:else}
        <label class="row all">
          <input
            type="checkbox"
            bind:checked={
              () => listed.every((id) => members.has(id)),
              (member) => board.setMembership(partition.name, listed, member)
            }
          />
          All of these
        </label>
        <div class="scroll">
          {#each listed as id (id)}
            <label class="row" title={id}>
              <input
                type="checkbox"
                bind:checked={
                  () => members.has(id), (member) => board.setMembership(partition.name, [id], member)
                }
              />
              <span class="truncate">{id}</span>
            </label>
          {/each}
        </div>
      {/if}
    </div>
  </div>
  {#snippet actions()}
    <span class="muted grow" role="status">{counted(members.size, 'event')} in {partition.name}</span>
    <Button type="submit" variant="primary">Done</Button>
  {/snippet}
</Dialog>

<style>
  .panes {
    display: flex;
    gap: var(--space-4);
    height: min(720px, 100vh - 230px);
  }

  .side {
    flex: 0 0 270px;
    padding-left: var(--space-4);
    border-left: 1px solid var(--border);
  }

  label {
    flex: none;
    height: var(--control);
    padding-left: 2px;
  }

  .all {
    border-bottom: 1px solid var(--border);
    font-weight: 600;
  }
</style>
