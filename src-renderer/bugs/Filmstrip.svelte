<!-- The screen before and after each step, with a strip to scrub through them. -->
<script lang="ts">
  import Film from '@lucide/svelte/icons/film';
  import type { Picture } from '../../src-main/model/test.ts';
  import type { FilmStep } from '../../src-main/library/views/bug.ts';
  import { stepText } from '../lib/step-text.ts';
  import Empty from '../ui/Empty.svelte';
  import Screenshot from '../ui/Screenshot.svelte';
  import Segments from '../ui/Segments.svelte';
  import TargetMark from './TargetMark.svelte';

  interface Props {
    film: FilmStep[];
    startFrame: Picture | undefined;
    /** Stands in where the last step left no frame. */
    lastFrame?: Picture | undefined;
    index: number;
  }

  const SIDES = [
    { value: 'before', label: 'Before' },
    { value: 'after', label: 'After' },
  ] as const;

  let { film, startFrame, lastFrame, index = $bindable() }: Props = $props();
  let side = $state<'before' | 'after'>('before');
  const frames = $derived([
    startFrame,
    ...film.map(({ frame }, at) => frame ?? (at === film.length - 1 ? lastFrame : undefined)),
  ]);
  const step = $derived(film[index]);
  const picture = $derived(step ? frames[side === 'before' ? index : index + 1] : (lastFrame ?? startFrame));
  const caption = $derived(step ? stepText(step) : 'At start-up');
</script>

<div class="fill stage">
  <div class="row">
    <span class="grow truncate caption">{caption}</span>
    {#if step}<Segments label="Moment" options={SIDES} bind:value={side} />{/if}
  </div>
  {#if picture}
    <Screenshot {picture} alt="The screen {side} this step: {caption}">
      {#if step?.target && side === 'before'}<TargetMark {step} target={step.target} />{/if}
    </Screenshot>
  {:else}
    <Empty
      icon={Film}
      title="No picture of this moment"
      text="A bug is filmed when its steps have been cut down, or when you replay it."
    />
  {/if}
  {#if startFrame && film.length > 1}
    <div class="strip">
      {#each film, at (at)}
        <div class={['cell', { current: at === index }]}>
          {#if frames[at]}<img src="data:image/png;base64,{frames[at]}" alt="" />{/if}
        </div>
      {/each}
      <input
        type="range"
        aria-label="Filmstrip"
        aria-valuetext={caption}
        min="0"
        max={film.length - 1}
        bind:value={index}
      />
    </div>
  {/if}
</div>

<style>
  .caption {
    font-weight: 550;
  }

  .strip {
    position: relative;
    display: flex;
    flex: none;
    align-self: center;
    gap: var(--space-1);
    max-width: 100%;
    border-radius: var(--radius-s);
  }

  .strip:has(:focus-visible) {
    outline: 2px solid var(--accent);
    outline-offset: 4px;
  }

  .cell {
    width: 76px;
    min-width: 0;
    height: 54px;
    overflow: hidden;
    border-radius: var(--radius-s);
    outline: 1px solid var(--border-strong);
  }

  .current {
    outline: 2px solid var(--accent);
  }

  img {
    width: 100%;
    height: 100%;
    object-fit: cover;
    object-position: left top;
  }

  /* A real slider lies over the frames unseen, for dragging, the keyboard and screen readers. */
  input {
    position: absolute;
    width: 100%;
    height: 100%;
    opacity: 0;
    appearance: none;
    cursor: ew-resize;
  }

  /* As wide as a frame, so that each frame lies under its own stop. */
  input::-webkit-slider-thumb {
    width: 60px;
    height: 54px;
    appearance: none;
  }
</style>
