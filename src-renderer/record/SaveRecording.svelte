<script lang="ts">
  import { addAggregate, setSetUp } from '../../src-main/design/edits.ts';
  import { parseDesign } from '../../src-main/design/parse-design.ts';
  import type { Step } from '../../src-main/model/event.ts';
  import { call } from '../lib/call.svelte.ts';
  import { editDesign } from '../lib/edit-design.ts';
  import { navigation } from '../lib/navigation.svelte.ts';
  import { saveReplayFile } from '../lib/save-as.ts';
  import { toasts } from '../lib/toasts.svelte.ts';
  import Button from '../ui/Button.svelte';
  import NameDialog from '../ui/NameDialog.svelte';

  const { projectId, steps: recorded }: { projectId: number; steps: Step[] } = $props();
  const steps = $derived(recorded.map(({ event, value }) => ({ event, value })));
  let naming = $state(false);

  async function addToDesign(what: string, edit: (text: string) => string) {
    await editDesign(projectId, edit);
    toasts.say(`Added ${what} to the design.`, { label: 'Show', run: () => navigation.show('design') });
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
      // The recording began where the set-up so far had ended.
      save: () =>
        addToDesign('the set-up steps', (text) =>
          setSetUp(text, [...parseDesign(text).design.setUp, ...steps]),
        ),
    },
    {
      label: 'Regression test',
      hint: 'A replay file that should never fail.',
      save: () =>
        saveReplayFile('recording', (file) => call('recordings.saveTest', { projectId, steps, file })),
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
    onname={(name) => addToDesign(`“${name}”`, (text) => addAggregate(text, name, steps))}
    onclose={() => (naming = false)}
  />
{/if}
