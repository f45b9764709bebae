<!-- Marks the widget that a step operated, and the path of the pointer within it. -->
<script lang="ts">
  import { pointIn, type Rect } from '../../src-main/model/geometry.ts';
  import type { FilmStep } from '../../src-main/library/views/bug.ts';

  const { step, target }: { step: FilmStep; target: Rect } = $props();
  const path = $derived(
    ['click', 'double-click', 'drag'].includes(step.gesture)
      ? [...(step.value ?? '').matchAll(/([\d.]+),([\d.]+)/g)].map(([, x, y]) =>
          pointIn(target, Number(x) / 100, Number(y) / 100),
        )
      : [],
  );
</script>

<rect
  x={target.x}
  y={target.y}
  width={target.width}
  height={target.height}
  rx="3"
  fill-opacity={path.length > 0 ? 0 : 0.14}
/>
<polyline points={path.map(({ x, y }) => `${x},${y}`).join(' ')} />
{#each path as { x, y }, index (index)}<circle cx={x} cy={y} r="6" />{/each}

<style>
  rect,
  polyline,
  circle {
    fill: var(--marker);
    stroke: var(--marker);
    stroke-width: 2.5;
    vector-effect: non-scaling-stroke;
  }

  polyline {
    fill: none;
    stroke-dasharray: 6 5;
  }
</style>
