<script lang="ts">
  import type { RunDetail } from '../../src-main/library/views/run.ts';
  import Hint from '../ui/Hint.svelte';
  import Curve from './Curve.svelte';
  import { curveOf, type Measure } from './measures.ts';

  const { measure, run }: { measure: Measure; run: RunDetail } = $props();
  const reading = $derived(measure.read(run.totals));
</script>

<section class="card" aria-label={measure.title}>
  <div class="row title">
    <h2 class="muted small truncate">{measure.title}</h2>
    {#if measure.key === 'tuples'}
      <Hint label="What is a combination?">
        <p>A combination is a few events at given places in a test, such as Copy third and Paste seventh.</p>
        <p>Those that the program or the design’s constraints make impossible are not counted.</p>
      </Hint>
    {/if}
  </div>
  <p class="truncate">
    <strong>{reading?.figure ?? '–'}</strong>
    <span class="muted small">
      {reading?.detail ?? (run.state === 'running' ? 'Not measured yet' : 'Not measured')}
    </span>
  </p>
  {#if reading}<Curve label={measure.title} colours={[measure.colour]} lines={[curveOf(run, measure)]} />{/if}
</section>

<style>
  .card {
    min-height: calc(var(--curve-height) + 74px);
    padding: var(--space-2) var(--space-3);
  }

  .title {
    gap: 0;
    height: 24px;
  }

  strong {
    margin-right: var(--space-1);
    font-size: var(--text-xl);
    font-weight: 650;
    font-variant-numeric: tabular-nums;
  }
</style>
