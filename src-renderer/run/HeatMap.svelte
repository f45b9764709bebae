<!-- One square for each ordered pair of events: the row's event first, the column's later in the same test. -->
<script lang="ts">
  import type { HeatMap } from '../../src-main/library/views/run.ts';
  import { formatCount } from '../lib/format.ts';
  import { token } from '../lib/theme.ts';

  const KINDS = [
    { key: 'covered', label: 'Covered', colour: '--chart-covered' },
    { key: 'missing', label: 'Missing', colour: '--chart-missing' },
    { key: 'infeasible', label: 'Impossible', colour: '--border-strong' },
  ] as const;
  const LEAST_CELL = 14;
  const MOST_CELL = 64;
  const LARGEST_CANVAS = 4000;

  const { map }: { map: HeatMap } = $props();
  let room = $state({ width: 0, height: 0 });
  let wanted = $state({ row: 0, column: 0 });
  const count = $derived(map.events.length);
  const within = (value: number) => Math.max(0, Math.min(count - 1, value));
  const row = $derived(within(wanted.row));
  const column = $derived(within(wanted.column));
  const labelWidth = $derived(Math.round(room.width * 0.3));
  const fitting = $derived(Math.floor(Math.min(room.width - labelWidth - 48, room.height - 56) / count));
  const size = $derived(Math.max(LEAST_CELL, Math.min(MOST_CELL, fitting)));
  const chosen = $derived(map.cells[row]?.[column]);

  /** Each square fills from the bottom with the shares of its places that are covered, missing and impossible. */
  function paint(canvas: HTMLCanvasElement) {
    canvas.width = canvas.height = Math.min(LARGEST_CANVAS, count * size * devicePixelRatio);
    const context = canvas.getContext('2d');
    if (!context) return;
    context.scale(canvas.width / count / size, canvas.width / count / size);
    const colours = KINDS.map(({ colour }) => token(colour));
    for (const [y, cells] of map.cells.entries()) {
      for (const [x, cell] of cells.entries()) {
        const unit = (size - 2) / (cell.covered + cell.missing + cell.infeasible || 1);
        let top = (y + 1) * size - 1;
        for (const [index, { key }] of KINDS.entries()) {
          context.fillStyle = colours[index] ?? '';
          context.fillRect(x * size + 1, (top -= cell[key] * unit), size - 2, cell[key] * unit);
        }
      }
    }
  }

  function onkeydown(event: KeyboardEvent) {
    const down = Number(event.key === 'ArrowDown') - Number(event.key === 'ArrowUp');
    const across = Number(event.key === 'ArrowRight') - Number(event.key === 'ArrowLeft');
    if (down === 0 && across === 0) return;
    event.preventDefault();
    wanted = { row: row + down, column: column + across };
    requestAnimationFrame(() =>
      document.getElementById('chosen-pair')?.scrollIntoView({ block: 'nearest', inline: 'nearest' }),
    );
  }

  function onpointermove({ offsetX, offsetY }: PointerEvent) {
    wanted = { row: Math.floor(offsetY / size), column: Math.floor(offsetX / size) };
  }
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex, a11y_no_noninteractive_element_interactions -->
<div
  class="scroll padded map"
  role="application"
  aria-label="Heat map of event pairs. Use the arrow keys to read a pair."
  tabindex="0"
  style:--size="{size}px"
  style:grid-template-columns="{labelWidth}px {count * size}px"
  bind:offsetWidth={room.width}
  bind:offsetHeight={room.height}
  {onkeydown}
>
  <div class="muted corner">First ↓ &nbsp; then →</div>
  <div class="columns muted">
    {#each map.events, index (index)}<span class={{ on: index === column }}>{index + 1}</span>{/each}
  </div>
  <div class="rows muted">
    {#each map.events as event, index (index)}
      <div class={['row', { on: index === row }]}>
        <span class="grow truncate" title={event}>{event}</span>{index + 1}
      </div>
    {/each}
  </div>
  <div class="squares">
    <canvas style:width="{count * size}px" {onpointermove} {@attach paint}></canvas>
    <div id="chosen-pair" style:top="{row * size}px" style:left="{column * size}px"></div>
  </div>
</div>
<div class="toolbar reading" aria-live="polite">
  <span class="grow truncate">
    <strong>{map.events[row]}</strong>, then <strong>{map.events[column]}</strong>
  </span>
  <span class="muted">Places in a test:</span>
  {#each KINDS as { key, label, colour } (key)}
    <span class="swatch" style:background="var({colour})"></span>{label} {formatCount(chosen?.[key] ?? 0)}
  {/each}
</div>

<style>
  .map {
    display: grid;
    grid-template-rows: 20px auto;
    place-content: start safe center;
    font-size: var(--text-xs);
  }

  .corner,
  .rows .row {
    padding-right: var(--space-2);
    text-align: right;
  }

  .rows .row {
    height: var(--size);
  }

  .columns {
    display: grid;
    grid-auto-columns: var(--size);
    grid-auto-flow: column;
    font-size: 9px;
    text-align: center;
  }

  .on {
    color: var(--text);
    font-weight: 650;
  }

  .squares {
    position: relative;
  }

  #chosen-pair {
    position: absolute;
    width: var(--size);
    height: var(--size);
    outline: 2px solid var(--text);
    outline-offset: -1px;
    pointer-events: none;
  }

  .reading {
    border-top: 1px solid var(--border);
    border-bottom: 0;
    white-space: nowrap;
  }

  .swatch {
    flex: none;
    width: 12px;
    height: 12px;
    margin-left: var(--space-2);
    border-radius: 3px;
  }
</style>
