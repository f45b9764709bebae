<!-- Lets the tester change a bug's steps and see whether the program still fails. -->
<script lang="ts">
  import ArrowDown from '@lucide/svelte/icons/arrow-down';
  import ArrowUp from '@lucide/svelte/icons/arrow-up';
  import FlaskConical from '@lucide/svelte/icons/flask-conical';
  import X from '@lucide/svelte/icons/x';
  import { untrack } from 'svelte';
  import { essentialSteps } from '../../src-main/bugs/steps.ts';
  import type { GuiEvent } from '../../src-main/model/event.ts';
  import { valuesFor } from '../../src-main/model/values.ts';
  import type { RecordedStep } from '../../src-main/studio/ipc/live-updates.ts';
  import type { BugDetail } from '../../src-main/library/views/bug.ts';
  import { query } from '../lib/query.svelte.ts';
  import { stepText } from '../lib/step-text.ts';
  import { ScopedJob } from '../lib/scoped-job.svelte.ts';
  import Button from '../ui/Button.svelte';
  import Empty from '../ui/Empty.svelte';
  import IconButton from '../ui/IconButton.svelte';
  import Loading from '../ui/Loading.svelte';
  import ErrorNotice from '../ui/ErrorNotice.svelte';
  import Split from '../ui/Split.svelte';
  import StepLine from '../ui/StepLine.svelte';
  import EventPicker from './EventPicker.svelte';
  import Filmstrip from './Filmstrip.svelte';
  import SetUpSteps from './SetUpSteps.svelte';
  import VerdictNotice from './VerdictNotice.svelte';

  const { bug, onclose }: { bug: BugDetail; onclose: () => void } = $props();
  const stored = query('models.get', () => ({ projectId: bug.projectId }));
  const attempt = new ScopedJob('bugs.attempt');
  const steps: RecordedStep[] = $state(untrack(() => essentialSteps(bug.film).map((step) => ({ ...step }))));
  let index = $derived((attempt.result?.film.length ?? 0) - 1);
  const planned = $derived(steps.map(({ event, value }) => ({ event, value })));

  // A verdict, given or on its way, is of the steps as they were.
  $effect(() => {
    if (JSON.stringify(planned)) untrack(() => attempt.reset());
  });

  function move(from: number, by: number) {
    steps.splice(from + by, 0, ...steps.splice(from, 1));
  }

  function add(event: GuiEvent) {
    steps.push({
      event: event.id,
      label: event.label,
      gesture: event.gesture,
      value: valuesFor(event)[0],
      reaching: false,
    });
  }
</script>

<div class="toolbar">
  <Button
    variant="primary"
    icon={FlaskConical}
    disabled={attempt.running}
    onclick={() => attempt.run({ bugId: bug.id, steps: planned })}
  >
    Try these steps
  </Button>
  <span class="grow truncate muted">If fewer steps cause the same failure, they become the bug’s steps.</span>
  <Button onclick={onclose}>Close editor</Button>
</div>
<Split id="step-editor" size={42}>
  {#snippet first()}
    <SetUpSteps steps={bug.setUp} />
    <div class="scroll stack padded">
      <ol class="stack" aria-label="Steps to try">
        {#each steps as step, at (step)}
          <li>
            <div class="row buttons">
              <StepLine number={at + 1} text={stepText(step)} />
              <IconButton
                icon={ArrowUp}
                label="Move step {at + 1} up"
                disabled={at === 0}
                onclick={() => move(at, -1)}
              />
              <IconButton
                icon={ArrowDown}
                label="Move step {at + 1} down"
                disabled={at === steps.length - 1}
                onclick={() => move(at, 1)}
              />
              <IconButton icon={X} label="Remove step {at + 1}" onclick={() => steps.splice(at, 1)} />
            </div>
            {#if step.value !== undefined}
              <input class="input mono" aria-label="Value of step {at + 1}" bind:value={step.value} />
            {/if}
          </li>
        {/each}
      </ol>
      <EventPicker events={stored.data?.model.events ?? []} onpick={add} />
    </div>
  {/snippet}
  {#snippet second()}
    {#if attempt.result}
      <Filmstrip film={attempt.result.film} startFrame={attempt.result.startFrame} bind:index />
      <div class="stage" style:padding-top="0"><VerdictNotice verdict={attempt.result.verdict} /></div>
    {:else}
      <div class="fill stage">
        {#if attempt.running}
          <Loading label="Trying the steps in a fresh start of the program…" />
        {:else if attempt.error}
          <ErrorNotice error={attempt.error} />
        {:else}
          <Empty
            icon={FlaskConical}
            title="What if…?"
            text="Remove, reorder or add steps, or change what is typed. Menus and dialogs are opened for you."
          />
        {/if}
      </div>
    {/if}
  {/snippet}
</Split>

<style>
  ol {
    gap: var(--space-2);
    padding: 0;
    list-style: none;
  }

  .buttons {
    gap: 0;
  }

  input {
    width: calc(100% - 30px);
    margin: 2px 0 0 30px;
  }
</style>
