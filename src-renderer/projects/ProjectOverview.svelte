<script lang="ts">
  import AppWindow from '@lucide/svelte/icons/app-window';
  import Copy from '@lucide/svelte/icons/copy';
  import FileOutput from '@lucide/svelte/icons/file-output';
  import Pencil from '@lucide/svelte/icons/pencil';
  import Trash from '@lucide/svelte/icons/trash';
  import { untrack } from 'svelte';
  import { MAIN_WINDOW } from '../../src-main/model/event.ts';
  import { shellLine } from '../../src-main/report/shell-line.ts';
  import { activity } from '../lib/activity.svelte.ts';
  import { query } from '../lib/query.svelte.ts';
  import { ScopedJob } from '../lib/scoped-job.svelte.ts';
  import type { ScreenProps } from '../shell/screens.ts';
  import Button from '../ui/Button.svelte';
  import Empty from '../ui/Empty.svelte';
  import Menu from '../ui/Menu.svelte';
  import Screenshot from '../ui/Screenshot.svelte';
  import NextStep from './NextStep.svelte';
  import { projectActions } from './project-actions.svelte.ts';
  import TrialView from './TrialView.svelte';

  const UNKNOWN = 'Not known until the design is mended.';

  const { project }: ScreenProps = $props();
  const portrait = query('models.portrait', () => ({ projectId: project.id, windowId: MAIN_WINDOW }));
  const trial = new ScopedJob('projects.trial');
  const ask = (kind: 'edit' | 'rename' | 'delete') => () => (projectActions.dialog = { kind, project });

  const commandLine = $derived(shellLine(project.command));
  // The trial was of the program as it was before.
  $effect(() => {
    if (commandLine) untrack(() => trial.reset());
  });

  const actions = [
    { label: 'Rename…', icon: Pencil, onselect: ask('rename') },
    { label: 'Duplicate', icon: Copy, onselect: () => projectActions.duplicate(project) },
    { label: 'Export…', icon: FileOutput, onselect: () => projectActions.export(project) },
    { label: 'Delete…', icon: Trash, danger: true, separated: true, onselect: ask('delete') },
  ];
</script>

<div class="scroll stack page">
  <div class="row">
    <h1 class="grow truncate">{project.name}</h1>
    <Menu label="Project actions" items={actions} />
  </div>
  <NextStep {project} />
  <section class="card stack program" aria-label="Program">
    <div class="row" style:align-items="start">
      <dl class="grow">
        <dt class="muted">Program</dt>
        <dd class="mono">{commandLine || (project.designError ? UNKNOWN : 'The design names none.')}</dd>
        <dt class="muted">Source</dt>
        <dd class={project.source ? 'mono' : 'muted'}>
          {project.source ??
            (project.designError && !commandLine ? UNKNOWN : 'None. Add it to link stacks to the code.')}
        </dd>
      </dl>
      <Button disabled={activity.jobOf(project.id) !== undefined} onclick={ask('edit')}>Change…</Button>
      <Button
        disabled={trial.running || project.command.length === 0}
        onclick={() => trial.run({ projectId: project.id })}
      >
        Trial launch
      </Button>
    </div>
    <TrialView {trial}>
      {#if portrait.data}
        <Screenshot picture={portrait.data} alt="The program’s main window" />
      {:else if !portrait.loading}
        <Empty
          icon={AppWindow}
          title="Not started yet"
          text="A trial launch or the first run shows its window here."
        />
      {/if}
    </TrialView>
  </section>
</div>

<style>
  .page {
    gap: var(--space-4);
    padding: var(--space-5) max(var(--space-5), (100% - 1080px) / 2);
  }

  .program {
    flex: 1;
    min-height: 300px;
  }

  dl {
    display: grid;
    grid-template-columns: auto 1fr;
    align-items: baseline;
    gap: 2px var(--space-4);
    overflow-wrap: anywhere;
  }
</style>
