<script lang="ts">
  import ListOrdered from '@lucide/svelte/icons/list-ordered';
  import { Virtualizer } from 'virtua/svelte';
  import { formatCount } from '../../lib/format.ts';
  import Empty from '../../ui/Empty.svelte';
  import { describeCost } from './describe-cost.ts';
  import type { PartitionPreview } from './preview.ts';

  const { partitions, names }: { partitions: PartitionPreview[]; names: Map<string, string> } = $props();

  function describeCoverage({ strength, tuples }: PartitionPreview): string {
    if (!tuples) return 'Planning…';
    const noun = ['single events', 'pairs', 'triples'][strength - 1] ?? `sequences of ${strength}`;
    const ruledOut = tuples.total - tuples.feasible;
    const covered = `Covers ${formatCount(tuples.feasible)} ${noun}, counting each place in a test.`;
    return ruledOut > 0 ? `${covered} The rules forbid ${formatCount(ruledOut)} more.` : covered;
  }
</script>

{#if partitions.length === 0}
  <Empty
    icon={ListOrdered}
    title="No tests to show"
    text="The first tests of each partition appear here as you edit."
  />
{:else}
  <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
  <div class="scroll" role="group" aria-label="Sample tests" tabindex="0">
    <Virtualizer data={partitions} getKey={({ name }) => name}>
      {#snippet children(partition: PartitionPreview)}
        <section class="stack padded">
          <div>
            <div class="row">
              <h2 class="truncate grow">{partition.name}</h2>
              <span class="muted">{describeCost([partition])}</span>
            </div>
            <p class="muted">{describeCoverage(partition)}</p>
          </div>
          <ol>
            {#each partition.samples as sample, test (test)}
              <li>
                {#each sample as event, step (step)}
                  <span class="step">{names.get(event) ?? event}</span>{step < sample.length - 1 ? ' → ' : ''}
                {/each}
              </li>
            {/each}
          </ol>
        </section>
      {/snippet}
    </Virtualizer>
  </div>
{/if}

<style>
  section {
    border-bottom: 1px solid var(--border);
  }

  ol {
    display: grid;
    gap: var(--space-2);
    padding-left: var(--space-5);
    color: var(--text-muted);
    font-size: var(--text-s);
    line-height: 24px;
  }

  .step {
    padding: 2px 6px;
    border-radius: var(--radius-s);
    background: var(--surface-hover);
    color: var(--text);
    white-space: nowrap;
  }
</style>
