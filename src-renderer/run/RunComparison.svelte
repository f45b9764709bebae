<script lang="ts">
  import GitCompare from '@lucide/svelte/icons/git-compare';
  import type { RunSummary } from '../../src-main/library/views/run.ts';
  import { bugTitle } from '../bugs/bug-title.ts';
  import { formatMoment } from '../lib/format.ts';
  import { navigation } from '../lib/navigation.svelte.ts';
  import { query } from '../lib/query.svelte.ts';
  import { runBadge } from '../lib/run-badge.ts';
  import Empty from '../ui/Empty.svelte';
  import Loaded from '../ui/Loaded.svelte';
  import Select from '../ui/Select.svelte';
  import Curve from './Curve.svelte';
  import { curveOf, MEASURES } from './measures.ts';
  import { settingsLine } from './run-labels.ts';
  import RunBadge from '../ui/RunBadge.svelte';

  const COLOURS: `--${string}`[] = ['--chart-covered', '--chart-missing'];

  const { runId, runs }: { runId: number; runs: RunSummary[] } = $props();
  let picked = $state<string>();
  const others = $derived(runs.filter(({ id }) => id !== runId));
  const other = $derived(
    others.find(({ id }) => String(id) === picked) ?? others.find(({ id }) => id < runId) ?? others.at(-1),
  );
  const comparison = query('runs.compare', () => ({ runIds: other ? [runId, other.id] : [] }));
  const options = $derived(
    others.map((run) => ({
      value: String(run.id),
      label: `Run ${run.id}`,
      hint: `${runBadge(run).label} · ${settingsLine(run.settings)} · ${formatMoment(run.startedAt)}`,
    })),
  );
</script>

{#if other}
  <div class="toolbar">
    <span class="muted">Compare with</span>
    <Select label="Compare with" {options} bind:value={() => String(other.id), (id) => (picked = id)} />
  </div>
  <Loaded query={comparison}>
    {#snippet children({ runs: pair, bugs })}
      <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
      <div class="scroll stack padded" role="group" aria-label="Comparison" tabindex="0">
        <div class="curves">
          {#each pair.length > 0 ? MEASURES : [] as measure (measure.key)}
            <section class="card">
              <h2 class="muted small">{measure.title}</h2>
              <Curve
                label={measure.title}
                colours={COLOURS}
                lines={pair.map((run) => curveOf(run, measure))}
              />
            </section>
          {/each}
        </div>
        <table class="table">
          <thead>
            <tr>
              <td></td>
              {#each pair as run, index (run.id)}
                <th scope="col">
                  <h3 class="row">
                    <span class="swatch" style:background="var({COLOURS[index]})"></span>Run {run.id}
                    <RunBadge {run} />
                  </h3>
                  {settingsLine(run.settings)}
                </th>
              {/each}
            </tr>
          </thead>
          <tbody>
            {#each MEASURES as { key, title, read } (key)}
              <tr>
                <th scope="row">{title}</th>
                {#each pair as { id, totals } (id)}
                  <td>
                    <strong>{read(totals)?.figure ?? '–'}</strong>
                    <span class="muted small">{read(totals)?.detail}</span>
                  </td>
                {/each}
              </tr>
            {/each}
            {#each bugs as { bug, runIds } (bug.id)}
              <tr>
                <th scope="row">
                  <button class="link" onclick={() => navigation.showBug(bug.id)}>
                    #{bug.id}
                    {bugTitle(bug)}
                  </button>
                </th>
                {#each pair as { id } (id)}
                  <td class={{ muted: !runIds.includes(id) }}>
                    {runIds.includes(id) ? 'Found' : 'Not found'}
                  </td>
                {/each}
              </tr>
            {/each}
          </tbody>
        </table>
      </div>
    {/snippet}
  </Loaded>
{:else}
  <Empty
    icon={GitCompare}
    title="Nothing to compare with"
    text="Run again with another strategy, seed or build, and see the two side by side."
  />
{/if}

<style>
  .curves {
    display: grid;
    grid-template-columns: repeat(4, 1fr);
    gap: var(--space-3);
  }

  .card {
    padding: var(--space-2) var(--space-3);
  }

  table {
    table-layout: fixed;
  }

  thead td {
    width: 40%;
  }

  h3 {
    color: var(--text);
  }

  .link {
    min-height: 24px;
  }

  .swatch {
    width: 14px;
    height: 3px;
  }
</style>
