<!-- Makes a project, or changes the program of one. -->
<script lang="ts">
  import { join } from 'shlex';
  import { setTarget } from '../../src-main/design/edits.ts';
  import type { ProjectSummary } from '../../src-main/library/views/project.ts';
  import { resultOf } from '../../src-main/studio/serialized-error.ts';
  import { call } from '../lib/call.svelte.ts';
  import { editDesign } from '../lib/edit-design.ts';
  import { query } from '../lib/query.svelte.ts';
  import { ScopedJob } from '../lib/scoped-job.svelte.ts';
  import Button from '../ui/Button.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import Field from '../ui/Field.svelte';
  import { projectActions } from './project-actions.svelte.ts';
  import TrialView from './TrialView.svelte';

  const { project, onclose }: { project: ProjectSummary | undefined; onclose: () => void } = $props();
  const home = query('folder.home', () => undefined);
  const trial = new ScopedJob('projects.trial');

  let name = $state('');
  let commandText = $derived(join(project?.command ?? []));
  let source = $derived(project?.source ?? '');
  let folder = $derived(project?.folder ?? home.data ?? '');
  const ready = $derived(commandText.trim() !== '' && folder !== '');

  function readProgram() {
    return call('projects.readProgram', { command: commandText, folder, source: source.trim() || undefined });
  }

  async function tryProgram() {
    const read = await resultOf(readProgram);
    if ('error' in read) trial.error = read.error;
    else await trial.run({ ...(project && { projectId: project.id }), program: read.value });
  }

  async function chooseProgram() {
    const file = await call('dialog.open', { title: 'Choose a jar or an executable', kind: 'file' });
    if (!file) return;
    commandText = join([file]);
    if (!project) folder = file.replace(/(?<=.)[\\/][^\\/]*$/, '');
    await tryProgram();
  }

  async function chooseSource() {
    source = (await call('dialog.open', { title: 'Choose the source folder', kind: 'folder' })) ?? source;
  }

  async function save() {
    const program = await readProgram();
    if (project) await editDesign(project.id, (text) => setTarget(text, program));
    else projectActions.open(await call('projects.create', { ...program, name: name.trim() || undefined }));
  }
</script>

<Dialog title={project ? 'Change the program' : 'New project'} width={880} {onclose} onsubmit={save}>
  <div class="columns">
    <div class="stack">
      <Field label="Program" hint="A jar, an executable, or the command that you would type to start it.">
        <input
          class="input mono"
          placeholder="java -jar editor.jar"
          bind:value={commandText}
          oninput={() => trial.reset()}
        />
        {#snippet beside()}<Button aria-label="Choose a program" onclick={chooseProgram}>
            Choose…
          </Button>{/snippet}
      </Field>
      <Field
        label="Source folder (optional)"
        hint="With Java source, tests aim better and stacks link to the code."
      >
        <input class="input mono" bind:value={source} />
        {#snippet beside()}<Button aria-label="Choose a source folder" onclick={chooseSource}>
            Choose…
          </Button>{/snippet}
      </Field>
      <Field label="Relative paths start from">
        <input class="input mono" readonly={project !== undefined} bind:value={folder} />
      </Field>
      {#if !project}
        <Field label="Name (optional)"><input class="input" maxlength="100" bind:value={name} /></Field>
      {/if}
    </div>
    <TrialView {trial}>
      <p class="muted waiting">A trial launch shows the program’s window here, or why it did not start.</p>
    </TrialView>
  </div>
  {#snippet actions()}
    <Button disabled={!ready || trial.running} onclick={tryProgram}>Trial launch</Button>
    <div class="grow"></div>
    <Button onclick={onclose}>Cancel</Button>
    <Button type="submit" variant="primary" disabled={!ready}>{project ? 'Save' : 'Create project'}</Button>
  {/snippet}
</Dialog>

<style>
  .columns {
    display: grid;
    grid-template: 330px / 1fr 1fr;
    gap: var(--space-5);
  }

  .waiting {
    max-width: 240px;
    margin: auto;
    text-align: center;
  }
</style>
