<script lang="ts">
  import uPlot from 'uplot';
  import 'uplot/dist/uPlot.min.css';
  import { formatDuration } from '../lib/format.ts';
  import { token } from '../lib/theme.ts';

  interface Props {
    label: string;
    /** A design token for each line. */
    colours: `--${string}`[];
    /** Each line's seconds and values. */
    lines: [number[], number[]][];
  }

  const STEPS = [
    1,
    2,
    5,
    10,
    20,
    50,
    100,
    200,
    500,
    ...[3, 4, 5, 6, 7, 8].flatMap((power) => [1, 2, 5].map((digit) => digit * 10 ** power)),
  ];
  const SECONDS = [1, 2, 5, 10, 15, 30, 60, 120, 300, 600, 1800, 3600, 7200, 21_600, 86_400];
  const compact = new Intl.NumberFormat('en', { notation: 'compact' });

  const { label, colours, lines }: Props = $props();
  const strokes = $derived(colours.map(token).join('|'));
  let width = $state(0);
  let height = $state(0);
  let plot = $state.raw<uPlot>();

  function draw(element: HTMLElement) {
    const axis = {
      stroke: token('--text-muted'),
      font: `10px ${token('--font')}`,
      ticks: { show: false },
      gap: 4,
    };
    const series = strokes
      .split('|')
      .map((stroke) => ({ stroke, width: 2, spanGaps: true, points: { show: false } }));
    const created = new uPlot(
      {
        width: 0,
        height: 0,
        padding: [8, 14, 0, 0],
        legend: { show: false },
        cursor: { show: false },
        scales: {
          x: { time: false, range: (_, __, max) => [0, Math.max(max, 1)] },
          y: { range: (_, __, max) => [0, Math.max(max, 1)] },
        },
        axes: [
          {
            ...axis,
            size: 18,
            space: 52,
            incrs: SECONDS,
            grid: { show: false },
            values: (_, ticks) => ticks.map((at) => formatDuration(at * 1000)),
          },
          {
            ...axis,
            size: 32,
            space: 22,
            incrs: STEPS,
            grid: { stroke: token('--border'), width: 1 },
            values: (_, ticks) => ticks.map((at) => compact.format(at)),
          },
        ],
        series: [{}, ...series],
      },
      [],
      element,
    );
    plot = created;
    return () => created.destroy();
  }

  $effect(() => plot?.setSize({ width, height }));
  $effect(() => plot?.setData(uPlot.join(lines)));
</script>

<div
  role="img"
  aria-label="{label} over time"
  bind:clientWidth={width}
  bind:clientHeight={height}
  {@attach draw}
></div>

<style>
  div {
    height: var(--curve-height);
    contain: strict;
  }
</style>
