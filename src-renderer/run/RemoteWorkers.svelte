<script lang="ts">
  import type { RemoteWorker } from '../../src-main/workers/remote/remote-worker.ts';
  import { counted } from '../lib/format.ts';
  import Badge from '../ui/Badge.svelte';
  import type { Tone } from '../lib/tone.ts';

  const STATES: Record<RemoteWorker['state'], { label: string; tone: Tone }> = {
    working: { label: 'Working', tone: 'success' },
    left: { label: 'Left', tone: 'neutral' },
    refused: { label: 'Refused: another build', tone: 'warning' },
    failed: { label: 'Could not run a test', tone: 'danger' },
  };

  const { workers }: { workers: RemoteWorker[] } = $props();
</script>

<section class="card row" aria-label="Other machines">
  <h2>Other machines</h2>
  {#each workers as { name, slots, tests, state }, index (index)}
    <div class="row">
      <span>{name}</span>
      <Badge tone={STATES[state].tone}>{STATES[state].label}</Badge>
      <span class="muted small">{counted(slots, 'worker')} · {counted(tests, 'test')}</span>
    </div>
  {:else}
    <span class="muted">None has joined yet. Start <code>rummage worker</code> with this queue on each.</span>
  {/each}
</section>

<style>
  section {
    flex: none;
    flex-wrap: wrap;
    gap: var(--space-2) var(--space-4);
    max-height: 120px;
    overflow: auto;
  }

  h2 {
    font-size: var(--text-m);
  }
</style>
