<script lang="ts">
  import CircleDot from '@lucide/svelte/icons/circle-dot';
  import Square from '@lucide/svelte/icons/square';
  import { untrack } from 'svelte';
  import type { Assertion } from '../../src-main/model/check.ts';
  import type { ShownWidget } from '../../src-main/model/snapshot.ts';
  import type { Finding } from '../../src-main/model/finding.ts';
  import type { ScreenUpdate, RecordedStep, RecordUpdate } from '../../src-main/studio/ipc/live-updates.ts';
  import { bugTitle } from '../bugs/bug-title.ts';
  import { Remembered } from '../lib/remembered.svelte.ts';
  import { ScopedJob } from '../lib/scoped-job.svelte.ts';
  import { messages } from '../lib/messages.svelte.ts';
  import type { ScreenProps } from '../shell/screens.ts';
  import Button from '../ui/Button.svelte';
  import Empty from '../ui/Empty.svelte';
  import Notice from '../ui/Notice.svelte';
  import ErrorNotice from '../ui/ErrorNotice.svelte';
  import Split from '../ui/Split.svelte';
  import Starting from '../ui/Starting.svelte';
  import AssertDialog from './AssertDialog.svelte';
  import RecordedSteps from './RecordedSteps.svelte';
  import RemoteScreen from './RemoteScreen.svelte';
  import SaveRecording from './SaveRecording.svelte';
  import SuggestedRules from './SuggestedRules.svelte';

  /** Earlier recordings are kept because each one sharpens the suggested constraints. */
  const KEPT_RECORDINGS = 20;

  const { project }: ScreenProps = $props();
  const recorder = new ScopedJob('recordings.record');
  // A deleted project's id can be given out again.
  const owner = untrack(() => `${project.id}:${project.createdAt}`);
  const recordings = new Remembered<RecordedStep[][]>(`recordings:${owner}`, []);
  const revisionId = new Remembered<number | undefined>(`recorded-revision:${owner}`, undefined);
  const stopButton = $props.id();

  let frame = $state.raw<ScreenUpdate>();
  /** The design's revision, once the program is ready. */
  let readyWith = $state<number>();
  /** The last recording stays until the new one has a step. */
  let hasSteps = $state(false);
  let widgets = $state.raw<ShownWidget[]>();
  let findings = $state.raw<Finding[]>();
  const steps = $derived(recorder.running && !hasSteps ? [] : (recordings.value[0] ?? []));

  function setSteps(next: RecordedStep[]) {
    recordings.value = [next, ...recordings.value.slice(1)];
  }

  function addStep(step: RecordedStep) {
    if (!hasSteps) {
      const earlier = recordings.value.filter(({ length }) => length > 0).slice(0, KEPT_RECORDINGS);
      recordings.value = [[], ...earlier];
      revisionId.value = readyWith;
      hasSteps = true;
    }
    setSteps([...(recordings.value[0] ?? []), step]);
  }

  function warnOf(what: string) {
    messages.warn(`Rummage could not write down ${what}.`, {
      text: 'A test made of these steps may not do what you did.',
    });
  }

  function addAssertion(assertion: Assertion) {
    const last = steps.at(-1);
    if (last) setSteps(steps.with(-1, { ...last, assertions: [...(last.assertions ?? []), assertion] }));
  }

  function hear(update: RecordUpdate) {
    if (update.type === 'frame') frame = update;
    else if (update.type === 'ready') readyWith = update.revisionId;
    else if (update.type === 'unrecorded') warnOf(update.what);
    else if (update.type === 'widgets') ({ widgets } = update);
    else if (update.type === 'ended') ({ findings } = update);
    else if (!update.step.reaching) addStep(update.step);
  }

  function begin() {
    frame = findings = readyWith = undefined;
    hasSteps = false;
    void recorder.run({ projectId: project.id }, hear);
  }
</script>

<Split id="record" size={70}>
  {#snippet first()}
    {#if recorder.running}
      <div class="toolbar">
        <CircleDot size={16} color="var(--marker)" />
        <h2 class="grow">Recording</h2>
        <Button disabled={steps.length === 0} onclick={() => recorder.control('look')}>Assert…</Button>
        <Button id={stopButton} variant="primary" icon={Square} onclick={() => recorder.stop()}>
          Stop recording
        </Button>
      </div>
    {/if}
    <div class="fill stage">
      {#if recorder.running && readyWith !== undefined && frame}
        <RemoteScreen
          {frame}
          oninput={(input) => recorder.control(input)}
          onleave={() => document.getElementById(stopButton)?.focus()}
        />
      {:else if recorder.running}
        <Starting />
      {:else}
        {#if recorder.error}
          <ErrorNotice error={recorder.error} />
        {:else if findings?.[0]}
          <Notice tone="danger" title="The program failed at the last step.">
            <p>{bugTitle(findings[0])}</p>
            <p>Save the steps as a regression test to keep this failure.</p>
          </Notice>
        {:else if findings}
          <Notice tone="accent" title="The program quit, which ended the recording." />
        {/if}
        <Empty
          icon={CircleDot}
          title="Show Rummage how it is done"
          text="Use the program here, in its sandbox, and your steps are written down. Keep them as a login to do before every test, as one combined event, or as a test of their own."
        >
          <Button variant={steps.length > 0 ? 'plain' : 'primary'} onclick={begin}>Start recording</Button>
        </Empty>
      {/if}
    </div>
  {/snippet}
  {#snippet second()}
    <div class="toolbar"><h2>Steps</h2></div>
    <RecordedSteps {steps} onchange={setSteps} />
    {#if !recorder.running && steps.length > 0}
      <div class="stack padded keep">
        <SaveRecording projectId={project.id} revisionId={revisionId.value} {steps} />
        <SuggestedRules projectId={project.id} recordings={recordings.value} />
      </div>
    {/if}
  {/snippet}
</Split>

{#if widgets}<AssertDialog {widgets} onassert={addAssertion} onclose={() => (widgets = undefined)} />{/if}

<style>
  .keep {
    max-height: 65%;
    overflow: auto;
    border-top: 1px solid var(--border);
  }
</style>
