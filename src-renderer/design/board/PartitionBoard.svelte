<script lang="ts">
  import Boxes from '@lucide/svelte/icons/boxes';
  import Plus from '@lucide/svelte/icons/plus';
  import { untrack } from 'svelte';
  import { Virtualizer } from 'virtua/svelte';
  import type { Partition } from '../../../src-main/design/design.ts';
  import { adoptPartitions } from '../../../src-main/design/edits.ts';
  import { counted } from '../../lib/format.ts';
  import { withPartitionName } from '../../lib/naming-edits.ts';
  import type { ModelIndex } from '../../model/model-index.ts';
  import NoModel from '../../model/NoModel.svelte';
  import Button from '../../ui/Button.svelte';
  import Empty from '../../ui/Empty.svelte';
  import NameDialog from '../../ui/NameDialog.svelte';
  import Split from '../../ui/Split.svelte';
  import type { Analysis } from '../analysis.ts';
  import type { DesignDocument } from '../../lib/design-document.svelte.ts';
  import type { PartitionPreview } from '../preview/preview.ts';
  import { Board, type Owner } from './board.svelte.ts';
  import DropZone from './DropZone.svelte';
  import EventPool from './EventPool.svelte';
  import MoveMenu from './MoveMenu.svelte';
  import PartitionCard from './PartitionCard.svelte';
  import PickDialog from './PickDialog.svelte';

  interface Props {
    design: DesignDocument;
    analysis: Analysis;
    index: ModelIndex;
    names: Map<string, string>;
    previews: PartitionPreview[];
  }

  const CARD_HEIGHT = 160;
  const { design, analysis, index, names, previews }: Props = $props();
  const board = new Board(
    untrack(() => design),
    () => index.model,
  );
  const partitions = $derived(analysis.outline.partitions);
  const owner = $derived(partitions.findIndex(({ name }) => name === board.owner));
  let creating = $state(false);
  let renaming = $state<string>();
  let picking = $state<string>();
  const picked = $derived(partitions.find(({ name }) => name === picking));

  function createEmpty() {
    board.select(undefined, []);
    creating = true;
  }

  function rename(name: string) {
    design.write(withPartitionName(design.text, renaming ?? name, name));
  }
</script>

{#snippet moveMenu(owner: Owner)}
  <MoveMenu {board} {owner} partitions={partitions.map(({ name }) => name)} onnew={() => (creating = true)} />
{/snippet}

<Split id="design-board" size={36}>
  {#snippet first()}
    {#if index.model}
      <EventPool {board} {analysis} {index} {names}>
        {#snippet actions()}{@render moveMenu(undefined)}{/snippet}
      </EventPool>
    {:else}
      <NoModel projectId={design.projectId} />
    {/if}
  {/snippet}
  {#snippet second()}
    <div class="scroll cards">
      <!-- A card that is being dragged from must stay, or the drag would never end. -->
      <Virtualizer
        data={partitions}
        getKey={({ name }) => name}
        itemSize={CARD_HEIGHT}
        keepMounted={owner >= 0 ? [owner] : []}
      >
        {#snippet children(partition: Partition)}
          <PartitionCard
            {design}
            {board}
            {partition}
            {names}
            preview={previews.find(({ name }) => name === partition.name)}
            onpick={index.model && (() => (picking = partition.name))}
            onrename={() => (renaming = partition.name)}
          >
            {#snippet actions()}{@render moveMenu(partition.name)}{/snippet}
          </PartitionCard>
        {/snippet}
      </Virtualizer>
      <DropZone
        label="New partition"
        class={partitions.length === 0 ? 'fill' : 'stack'}
        accepts={board.dragging}
        ondropped={() => (creating = true)}
      >
        {#if partitions.length > 0}
          <Button variant="ghost" large icon={Plus} onclick={createEmpty}>New partition</Button>
        {:else}
          <Empty
            icon={Boxes}
            title="No partitions of your own"
            text="A partition is a group of events that affect each other, tested together in many orders. Until you make one, Rummage groups the events by itself."
          >
            <Button variant="primary" icon={Plus} onclick={createEmpty}>New partition</Button>
            {#if analysis.defaults.length > 0}
              <Button onclick={() => design.edit((text) => adoptPartitions(text, analysis.defaults))}>
                Edit its {counted(analysis.defaults.length, 'partition')}
              </Button>
            {/if}
          </Empty>
        {/if}
      </DropZone>
    </div>
  {/snippet}
</Split>

{#if creating}
  <NameDialog
    title="New partition"
    action="Create"
    onname={(name) => board.moveToNew(name)}
    onclose={() => (creating = false)}
  />
{/if}
{#if renaming !== undefined}
  <NameDialog
    title="Rename partition"
    action="Rename"
    name={renaming}
    onname={rename}
    onclose={() => (renaming = undefined)}
  />
{/if}
{#if picked}
  <PickDialog
    projectId={design.projectId}
    {board}
    {index}
    partition={picked}
    excluded={new Set(analysis.design.excluded)}
    onclose={() => (picking = undefined)}
  />
{/if}

<style>
  .cards {
    padding: var(--space-3);
    background: var(--surface-sunken);
  }

  .cards :global(.card) {
    margin-bottom: var(--space-3);
  }
</style>
