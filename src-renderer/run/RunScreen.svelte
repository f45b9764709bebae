<script lang="ts">
  import Play from '@lucide/svelte/icons/play';
  import { activity } from '../lib/activity.svelte.ts';
  import { formatMoment } from '../lib/format.ts';
  import { navigation } from '../lib/navigation.svelte.ts';
  import { query } from '../lib/query.svelte.ts';
  import type { ScreenProps } from '../shell/screens.ts';
  import Empty from '../ui/Empty.svelte';
  import ListBox from '../ui/ListBox.svelte';
  import Loaded from '../ui/Loaded.svelte';
  import ErrorNotice from '../ui/ErrorNotice.svelte';
  import Split from '../ui/Split.svelte';
  import Starting from '../ui/Starting.svelte';
  import { EARLY_ENDS, strategyLabel } from './run-labels.ts';
  import RunBadge from '../ui/RunBadge.svelte';
  import RunSettingsBar from './RunSettingsBar.svelte';
  import RunView from './RunView.svelte';

  const { project }: ScreenProps = $props();
  const defaults = query('runs.defaults', () => undefined);
  const list = query('runs.list', () => ({ projectId: project.id }));
  const runs = $derived(list.data ?? []);
  const job = $derived(activity.jobOf(project.id));
  const error = $derived(activity.errors.get(project.id));
  const picked = $derived(runs.find(({ id }) => id === navigation.runId));
  // A job has no run to show for its first moments.
  const runId = $derived((picked ?? (job ? runs.find(({ id }) => id === job.progress?.runId) : runs[0]))?.id);
</script>

{#if defaults.data}<RunSettingsBar projectId={project.id} defaults={defaults.data} />{/if}
{#if error}<div class="padded"><ErrorNotice {error} /></div>{/if}
<Loaded query={list}>
  {#if runs.length > 0 || job}
    <Split id="runs" size={20}>
      {#snippet first()}
        {#if runs.length > 0}
          <ListBox
            label="Runs"
            items={runs}
            key={({ id }) => id}
            selected={runId}
            onselect={({ id }) => (navigation.runId = id)}
          >
            {#snippet children(run)}
              <div class="row">
                <h3 class="grow truncate">Run {run.id}</h3>
                <RunBadge {run} />
              </div>
              <div class="muted small truncate">
                {EARLY_ENDS[run.state] ?? strategyLabel(run.settings.strategy)} · {formatMoment(
                  run.startedAt,
                )}
              </div>
            {/snippet}
          </ListBox>
        {/if}
      {/snippet}
      {#snippet second()}
        {#if runId === undefined}
          <Starting />
        {:else}
          <RunView {project} {runId} {runs} />
        {/if}
      {/snippet}
    </Split>
  {:else if !error}
    <Empty
      icon={Play}
      title="No runs yet"
      text="Find bugs explores the program, tests it for the time set above, and cuts each crash down to a few steps. You can watch it work here."
    />
  {/if}
</Loaded>
