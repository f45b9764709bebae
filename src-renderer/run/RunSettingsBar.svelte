<script lang="ts">
  import { untrack } from 'svelte';
  import { STRATEGY_DESCRIPTIONS } from '../../src-main/strategies/strategy-names.ts';
  import type { RunSettings } from '../../src-main/library/views/run.ts';
  import { activity } from '../lib/activity.svelte.ts';
  import { findBugs } from '../lib/find-bugs.ts';
  import { chosenSettings } from '../lib/run-settings.ts';
  import { asTyped, NUMBER_FIELDS, type NumberField, type TypedSettings } from '../lib/typed-settings.ts';
  import Button from '../ui/Button.svelte';
  import Hint from '../ui/Hint.svelte';
  import Select from '../ui/Select.svelte';
  import { strategyLabel } from './run-labels.ts';

  const STRATEGIES = Object.entries(STRATEGY_DESCRIPTIONS).map(([value, hint]) => ({
    value,
    hint,
    label: strategyLabel(value),
  }));

  const { projectId, defaults }: { projectId: number; defaults: RunSettings } = $props();
  const chosen = chosenSettings(untrack(() => projectId));
  const settings = $derived(asTyped({ ...defaults, ...chosen.value }));

  function choose(changes: Partial<TypedSettings>) {
    chosen.value = { ...chosen.value, ...changes };
    activity.errors.delete(projectId);
  }

  function start(event: SubmitEvent) {
    event.preventDefault();
    void findBugs(projectId);
  }
</script>

{#snippet numberField(field: NumberField)}
  {const { label, read } = $derived(NUMBER_FIELDS[field])}
  <label class="row setting">
    <span class="muted">{label}</span>
    <input
      class="input"
      aria-invalid={read(settings[field]) === undefined}
      bind:value={() => settings[field], (text) => choose({ [field]: text })}
    />
  </label>
{/snippet}

<form class="toolbar" aria-label="Settings of the next run" onsubmit={start}>
  <div class="row setting">
    <span class="muted">Strategy</span>
    <Select
      label="Strategy"
      options={STRATEGIES}
      bind:value={() => settings.strategy, (strategy) => choose({ strategy })}
    />
  </div>
  {@render numberField('budgetMs')}
  {@render numberField('workers')}
  {@render numberField('seed')}
  <label class="row setting">
    <span class="muted">Queue</span>
    <input
      class="input queue"
      placeholder="Optional"
      spellcheck="false"
      bind:value={() => activity.queue ?? '', (url) => (activity.queue = url.trim() || undefined)}
    />
  </label>
  <Button type="submit" disabled={activity.job !== undefined}>Start run</Button>
  <Hint label="What do these settings mean?">
    <p>
      <strong>Time</strong> covers exploring and testing, such as 90s, 10m or 2h. Cutting down the bugs may take
      30 s more.
    </p>
    <p><strong>Workers</strong> are copies of the program tested at once, each on its own private screen.</p>
    <p><strong>Seed</strong> fixes the random choices. Change it to try other tests.</p>
    <p>
      <strong>Queue</strong> is the URL of a Redis, such as redis://build-server:6379. Machines that run
      <code>rummage worker</code> with the same URL join in.
    </p>
  </Hint>
</form>

<style>
  .setting:not(:has(.queue)) {
    flex: none;
    margin-right: var(--space-2);
  }

  input {
    width: 68px;
  }

  .queue {
    width: 150px;
  }
</style>
