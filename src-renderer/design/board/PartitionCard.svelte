<script lang="ts">
  import MousePointerClick from '@lucide/svelte/icons/mouse-pointer-click';
  import Pencil from '@lucide/svelte/icons/pencil';
  import Trash from '@lucide/svelte/icons/trash';
  import type { Snippet } from 'svelte';
  import type { Partition } from '../../../src-main/design/design.ts';
  import { removePartition, setLength, setStrength } from '../../../src-main/design/edits.ts';
  import { MAX_LENGTH } from '../../../src-main/plan/basics/shape.ts';
  import IconButton from '../../ui/IconButton.svelte';
  import Menu from '../../ui/Menu.svelte';
  import Select from '../../ui/Select.svelte';
  import StrengthHint from '../../ui/StrengthHint.svelte';
  import type { DesignDocument } from '../../lib/design-document.svelte.ts';
  import { describeCost } from '../preview/describe-cost.ts';
  import type { PartitionPreview } from '../preview/preview.ts';
  import type { Board } from './board.svelte.ts';
  import DropZone from './DropZone.svelte';
  import EventChips from './EventChips.svelte';

  interface Props {
    design: DesignDocument;
    board: Board;
    partition: Partition;
    preview: PartitionPreview | undefined;
    names: Map<string, string>;
    /** Absent while there is no screenshot. */
    onpick: (() => void) | undefined;
    onrename: () => void;
    /** Shown while some of its events are selected. */
    actions: Snippet;
  }

  const HINTS = ['Every event', 'Every pair', 'Every triple', 'Every four', 'Every five', 'Every six'];
  const { design, board, partition, preview, names, onpick, onrename, actions }: Props = $props();
  const name = $derived(partition.name);
  const strengths = $derived([
    ...HINTS.slice(0, partition.length).map((hint, index) => ({
      value: String(index + 1),
      label: String(index + 1),
      hint,
    })),
    {
      value: 'auto',
      label: partition.strength === 'auto' && preview ? `auto (${preview.strength})` : 'auto',
      hint: 'The highest that fits the budget',
    },
  ]);

  function chooseStrength(value: string) {
    design.edit((text) => setStrength(text, name, value === 'auto' ? value : Number(value)));
  }

  function chooseLength({ currentTarget: input }: { currentTarget: HTMLInputElement }) {
    if (input.reportValidity()) design.edit((text) => setLength(text, name, input.valueAsNumber));
  }
</script>

<DropZone
  label="Partition {name}"
  class="card"
  accepts={board.dragging && board.owner !== name}
  ondropped={(copy) => board.moveTo(name, { copy })}
>
  <div class="stack body">
    <div class="row">
      <h2 class="truncate grow">{name}</h2>
      {#if preview}<span class="muted small cost">{describeCost([preview])}</span>{/if}
      {#if onpick}<IconButton
          icon={MousePointerClick}
          label="Pick events on the screenshot"
          onclick={onpick}
        />{/if}
      <Menu
        label="Actions for {name}"
        items={[
          { label: 'Rename…', icon: Pencil, onselect: onrename },
          {
            label: 'Remove',
            icon: Trash,
            danger: true,
            onselect: () => design.edit((text) => removePartition(text, name)),
          },
        ]}
      />
    </div>
    {#if partition.events.length > 0}
      <EventChips {board} {partition} {names} />
    {:else}
      <p class="muted empty">Drag events here, or pick them on the screenshot.</p>
    {/if}
    <div class="row settings small">
      <span class="row muted" style:gap="0">Strength<StrengthHint /></span>
      <Select
        label="Strength"
        options={strengths}
        bind:value={() => String(partition.strength), chooseStrength}
      />
      <label class="row muted">
        Length
        <input
          class="input"
          type="number"
          required
          min="1"
          max={MAX_LENGTH}
          value={partition.length}
          onchange={chooseLength}
        />
      </label>
      <span class="grow"></span>
      {#if board.countIn(name) > 0}{@render actions()}{/if}
    </div>
  </div>
</DropZone>

<style>
  .body {
    gap: var(--space-2);
    margin: calc(-1 * var(--space-2)) calc(-1 * var(--space-1)) calc(-1 * var(--space-1));
  }

  .cost {
    white-space: nowrap;
    font-variant-numeric: tabular-nums;
  }

  .empty {
    padding: var(--space-3);
    border: 1px dashed var(--border-strong);
    border-radius: var(--radius);
    text-align: center;
  }

  .settings {
    flex-wrap: wrap;
  }

  input {
    width: 56px;
  }
</style>
