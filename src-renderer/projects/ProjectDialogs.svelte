<script lang="ts">
  import type { ProjectSummary } from '../../src-main/library/views/project.ts';
  import { call } from '../lib/call.svelte.ts';
  import { onCommand } from '../lib/commands.svelte.ts';
  import ConfirmDialog from '../ui/ConfirmDialog.svelte';
  import NameDialog from '../ui/NameDialog.svelte';
  import { projectActions } from './project-actions.svelte.ts';

  const { project }: { project: ProjectSummary | undefined } = $props();
  const { dialog } = $derived(projectActions);
  const onclose = () => (projectActions.dialog = undefined);

  onCommand('new-project', () => projectActions.create());
  onCommand('import-project', () => projectActions.import());
  onCommand(
    'export-project',
    () => project && projectActions.export(project),
    () => project !== undefined,
  );
</script>

{#if dialog?.kind === 'create' || dialog?.kind === 'edit'}
  {#await import('./ProgramDialog.svelte') then { default: ProgramDialog }}
    <ProgramDialog project={dialog.project} {onclose} />
  {/await}
{:else if dialog?.kind === 'rename'}
  <NameDialog
    title="Rename the project"
    action="Rename"
    name={dialog.project.name}
    onname={(name) => call('projects.rename', { projectId: dialog.project.id, name })}
    {onclose}
  />
{:else if dialog?.kind === 'delete'}
  <ConfirmDialog
    title="Delete {dialog.project.name}?"
    description="Its design, runs and bugs are deleted for good. The program and its files are not touched."
    action="Delete"
    onconfirm={() => call('projects.delete', { projectId: dialog.project.id })}
    {onclose}
  />
{/if}
