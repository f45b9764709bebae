<!-- A source file to read, scrolled to the lines of interest, with coverage in its margin where that is known. -->
<script lang="ts">
  import { VList, type VListHandle } from 'virtua/svelte';

  interface Props {
    label: string;
    text: string;
    /** The first and last line to mark, from 1. */
    line?: number;
    endLine?: number;
    /** Whether each line that holds code has run. */
    covered?: Map<number, boolean>;
  }

  const LINE_HEIGHT = 20;
  const LINES_ABOVE = 5;
  const { label, text, line = 0, endLine = line, covered }: Props = $props();
  const lines = $derived(text.split(/\r\n?|\n/));
  let list = $state<VListHandle>();

  // With only coverage to show, the first line of code spares the tester the licence and the imports.
  const start = $derived(Math.min(lines.length, line || (covered?.keys().next().value ?? 0)));

  $effect(() => list?.scrollToIndex(Math.max(0, start - 1 - LINES_ABOVE)));
</script>

<div class="fill mono" style:line-height="{LINE_HEIGHT}px">
  <VList bind:this={list} data={lines} itemSize={LINE_HEIGHT} role="group" aria-label={label} tabindex={0}>
    {#snippet children(code: string, index: number)}
      {const number = $derived(index + 1)}
      {const ran = $derived(covered?.get(number))}
      <div class={['line', { marked: number >= line && number <= endLine, ran, missed: ran === false }]}>
        <span class="number">{number}</span>
        <span class="sign" title={ran === undefined ? undefined : ran ? 'Ran' : 'Never ran'}>
          {ran === undefined ? '' : ran ? '✓' : '✗'}
        </span>
        <span class="code">{code}</span>
      </div>
    {/snippet}
  </VList>
</div>

<style>
  .line {
    display: grid;
    grid-template-columns: 48px 22px 1fr;
  }

  .number,
  .sign {
    color: var(--text-muted);
    text-align: right;
    user-select: none;
  }

  .sign {
    text-align: center;
  }

  .code {
    white-space: pre-wrap;
    overflow-wrap: anywhere;
    tab-size: 4;
  }

  .ran {
    background: var(--success-soft);
  }

  .missed {
    background: var(--danger-soft);
  }

  .marked {
    background: var(--warning-soft);
    box-shadow: inset 3px 0 var(--warning);
  }
</style>
