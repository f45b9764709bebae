<script lang="ts">
  import type { Recording } from '../../src-main/library/views/recording.ts';
  import { call } from '../lib/call.svelte.ts';
  import { editDesign } from '../lib/edit-design.ts';
  import { withAggregate } from '../lib/naming-edits.ts';
  import { navigation } from '../lib/navigation.svelte.ts';
  import { saveReplayFile, saveTestFile } from '../lib/save-as.ts';
  import { messages } from '../lib/messages.svelte.ts';
  import Button from '../ui/Button.svelte';
  import NameDialog from '../ui/NameDialog.svelte';

  const { projectId, revisionId, steps: recorded }: Recording = $props();
  const steps = $derived(recorded.map(({ event, value, assertions }) => ({ event, value, assertions })));
  const recording = $derived({ projectId, revisionId, steps });
  let naming = $state(false);

  function confirmAdded(what: string) {
    messages.say(`Added ${what} to the design.`, { label: 'Show', run: () => navigation.show('design') });
  }

  async function saveAggregate(name: string) {
    const stored = await call('models.get', { projectId });
    await editDesign(projectId, (text) => withAggregate(text, name, steps, stored?.model));
    confirmAdded(`“${name}”`);
  }

  async function saveAsSetUp() {
    await call('recordings.saveAsSetUp', recording);
    confirmAdded('the set-up steps');
  }

  const uses = [
    {
      label: 'Aggregate',
      hint: 'One named event, to mix with the others.',
      save: () => (naming = true),
    },
    {
      label: 'Set-up steps',
      hint: 'Done before every test, such as a login.',
      save: saveAsSetUp,
    },
    {
      label: 'Regression test',
      hint: 'A replay file of the steps alone.',
      save: () => saveReplayFile('recording', (file) => call('recordings.saveTest', { ...recording, file })),
    },
    {
      label: 'TypeScript test',
      hint: 'The steps with their assertions.',
      save: () => saveTestFile('recording', (file) => call('recordings.saveTest', { ...recording, file })),
    },
  ];
</script>

<h3>Keep these steps as</h3>
{#each uses as { label, hint, save } (label)}
  <div class="row">
    <Button style="width: 124px" onclick={save}>{label}</Button>
    <span class="muted small grow">{hint}</span>
  </div>
{/each}

{#if naming}
  <NameDialog
    title="Name the aggregate"
    description="Put this name in a partition, and tests do all these steps as one event."
    action="Add to the design"
    onname={saveAggregate}
    onclose={() => (naming = false)}
  />
{/if}
