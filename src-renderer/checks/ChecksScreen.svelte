<script lang="ts">
  import ShieldCheck from '@lucide/svelte/icons/shield-check';
  import { setChecks } from '../../src-main/design/edits.ts';
  import { call } from '../lib/call.svelte.ts';
  import { editDesign } from '../lib/edit-design.ts';
  import { query } from '../lib/query.svelte.ts';
  import { ModelIndex } from '../model/model-index.ts';
  import NoModel from '../model/NoModel.svelte';
  import type { ScreenProps } from '../shell/screens.ts';
  import Button from '../ui/Button.svelte';
  import Empty from '../ui/Empty.svelte';
  import Loaded from '../ui/Loaded.svelte';
  import Loading from '../ui/Loading.svelte';
  import Split from '../ui/Split.svelte';
  import { CHECKS_IMPORT, withInvariant } from './check-source.ts';
  import WidgetPicker from './WidgetPicker.svelte';

  const FILE_NAME = 'rummage.checks.ts';

  const { project }: ScreenProps = $props();
  const projectId = $derived(project.id);
  const file = query('checks.read', () => ({ projectId }));
  const stored = query('models.get', () => ({ projectId }));
  const index = $derived(new ModelIndex(stored.data?.model));
  let editor = $state<{ edit: (change: (text: string) => string) => void }>();

  async function addFile() {
    await editDesign(projectId, (text) => setChecks(text, FILE_NAME));
    const present = await call('checks.read', { projectId });
    if (present?.text === '') await call('checks.write', { projectId, before: '', text: CHECKS_IMPORT });
    await file.refresh();
  }
</script>

<Loaded query={file}>
  {#snippet children(checks)}
    {#if checks}
      <Split id="checks" size={56}>
        {#snippet first()}
          <div class="toolbar">
            <h1>Checks</h1>
            <span class="grow truncate muted small" title={checks.file}>
              Saved as you type, in {checks.file}
            </span>
          </div>
          {#await import('./ChecksEditor.svelte')}
            <div class="fill"><Loading /></div>
          {:then { default: ChecksEditor }}
            <ChecksEditor bind:this={editor} {projectId} {checks} events={index.events} />
          {/await}
        {/snippet}
        {#snippet second()}
          {#if index.model}
            <WidgetPicker
              {projectId}
              {index}
              onassert={(path, field) => editor?.edit((text) => withInvariant(text, path, field))}
            />
          {:else if !stored.loading}
            <NoModel {projectId} />
          {/if}
        {/snippet}
      </Split>
    {:else}
      <Empty
        icon={ShieldCheck}
        title="Say what must always hold"
        text="A check is a few lines of TypeScript, such as that a count matches its list. Runs try it in states that nobody scripted. Checks are kept in {FILE_NAME} in the project’s folder."
      >
        <Button variant="primary" onclick={addFile}>Add a checks file</Button>
      </Empty>
    {/if}
  {/snippet}
</Loaded>
