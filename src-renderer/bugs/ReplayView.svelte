<!-- The real program doing a bug's steps on its private screen, at the pace that the tester sets. -->
<script lang="ts">
  import Pause from '@lucide/svelte/icons/pause';
  import Play from '@lucide/svelte/icons/play';
  import RotateCcw from '@lucide/svelte/icons/rotate-ccw';
  import StepForward from '@lucide/svelte/icons/step-forward';
  import { onMount } from 'svelte';
  import type { ScreenUpdate } from '../../src-main/studio/ipc/live-updates.ts';
  import type { LiveVerdict } from '../../src-main/studio/ipc/live-updates.ts';
  import type { BugDetail } from '../../src-main/library/views/bug.ts';
  import { Remembered } from '../lib/remembered.svelte.ts';
  import { ScopedJob } from '../lib/scoped-job.svelte.ts';
  import Button from '../ui/Button.svelte';
  import ErrorNotice from '../ui/ErrorNotice.svelte';
  import Screenshot from '../ui/Screenshot.svelte';
  import Split from '../ui/Split.svelte';
  import Starting from '../ui/Starting.svelte';
  import StepLine from '../ui/StepLine.svelte';
  import { filmRows, type FilmRow } from './film-rows.ts';
  import SetUpSteps from './SetUpSteps.svelte';
  import VerdictNotice from './VerdictNotice.svelte';

  const SLOWEST_PAUSE_MS = 3000;
  const { bug, onclose }: { bug: BugDetail; onclose: () => void } = $props();
  const replay = new ScopedJob('bugs.replay');
  const speed = new Remembered('replay-speed', 75);

  // Taken at each start: a run may shorten the bug's steps while these are being played.
  let rows = $state.raw<FilmRow[]>([]);
  let frame = $state.raw<ScreenUpdate>();
  let done = $state<number>();
  let verdict = $state.raw<LiveVerdict>();
  let waiting = $state(false);
  let playing = $state(true);

  function begin() {
    rows = filmRows(bug.film);
    frame = done = verdict = undefined;
    waiting = false;
    void replay.run({ bugId: bug.id }, (update) => {
      if (update.type === 'frame') frame = update;
      else {
        ({ done, verdict } = update);
        waiting = !verdict;
      }
    });
  }

  function step() {
    waiting = false;
    replay.control('step');
  }

  onMount(begin);
  $effect(() => {
    if (!playing || !waiting) return;
    const timer = setTimeout(step, SLOWEST_PAUSE_MS * (1 - speed.value / 100));
    return () => clearTimeout(timer);
  });
</script>

<div class="toolbar" role="group" aria-label="Replay controls">
  <Button icon={playing ? Pause : Play} disabled={verdict !== undefined} onclick={() => (playing = !playing)}>
    {playing ? 'Pause' : 'Play'}
  </Button>
  <Button
    icon={StepForward}
    data-repeats
    disabled={verdict !== undefined}
    onclick={() => {
      playing = false;
      if (waiting) step();
    }}
  >
    Next step
  </Button>
  <Button icon={RotateCcw} onclick={begin}>Start again</Button>
  <div class="row muted small grow speed">
    Slow <input type="range" aria-label="Speed" min="0" max="100" step="5" bind:value={speed.value} /> Fast
  </div>
  <Button onclick={onclose}>Close replay</Button>
</div>
<Split id="film" size={32}>
  {#snippet first()}
    <SetUpSteps steps={bug.setUp} />
    <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
    <ol class="scroll" aria-label="Steps" tabindex="0">
      {#each rows as row (row.index)}
        {const ended = $derived(verdict !== undefined && verdict.kind !== 'passed' && row.index + 1 === done)}
        <li aria-current={row.index === done && !verdict ? 'step' : undefined}>
          <StepLine {...row} tone={ended ? 'danger' : row.index < (done ?? 0) ? 'success' : undefined} />
        </li>
      {/each}
    </ol>
  {/snippet}
  {#snippet second()}
    <div class="fill stage">
      {#if replay.error}
        <ErrorNotice error={replay.error} onretry={begin} />
      {:else if frame && done !== undefined}
        <Screenshot picture={frame.picture} area={frame.area} alt="The program, live" />
      {:else}
        <Starting />
      {/if}
      {#if verdict}<VerdictNotice {verdict} />{/if}
    </div>
  {/snippet}
</Split>

<style>
  .speed {
    margin-left: var(--space-2);
  }

  ol {
    padding: 0;
    list-style: none;
  }

  li {
    padding: var(--space-2) var(--space-3);
  }

  li[aria-current] {
    background: var(--accent-soft);
    box-shadow: inset 2px 0 var(--accent);
  }
</style>
