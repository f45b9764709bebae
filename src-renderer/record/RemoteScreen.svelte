<!-- The program's private screen, taking the tester's pointer and keys. -->
<script lang="ts">
  import type { RawInput } from '../../src-main/drive/raw-input.ts';
  import type { ScreenUpdate } from '../../src-main/studio/ipc/live-updates.ts';
  import Screenshot from '../ui/Screenshot.svelte';
  import { keyInput } from './key-input.ts';

  const BUTTONS = ['left', 'middle', 'right'] as const;

  interface Props {
    frame: ScreenUpdate;
    oninput: (input: RawInput) => void;
    /** The tester wants the keyboard back. */
    onleave: () => void;
  }

  const { frame, oninput, onleave }: Props = $props();
  const hint = $props.id();

  function pointOf({ currentTarget, clientX, clientY }: PointerEvent) {
    const toPicture = (currentTarget as SVGRectElement).getScreenCTM()?.inverse();
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(toPicture);
    return { x: Math.max(0, Math.round(x)), y: Math.max(0, Math.round(y)) };
  }

  function modifierOf({ ctrlKey, shiftKey }: MouseEvent) {
    return ctrlKey ? 'control' : shiftKey ? 'shift' : undefined;
  }

  function forwardButton(kind: 'down' | 'up', event: PointerEvent) {
    const button = BUTTONS[event.button];
    // So that a drag that leaves the picture still ends.
    if (kind === 'down') (event.currentTarget as Element).setPointerCapture(event.pointerId);
    if (button) oninput({ kind, button, modifier: modifierOf(event), ...pointOf(event) });
  }

  function onkeydown(event: KeyboardEvent) {
    // This also keeps the studio's own shortcuts from firing.
    event.preventDefault();
    const input = keyInput(event);
    if (event.key === 'Escape' && event.shiftKey) onleave();
    else if (input) oninput(input);
  }
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex, a11y_no_noninteractive_element_interactions -->
<div
  class="fill remote"
  role="application"
  aria-label="The program"
  aria-describedby={hint}
  tabindex="0"
  {onkeydown}
  {@attach (element) => element.focus()}
>
  <Screenshot picture={frame.picture} area={frame.area} alt="The program, live">
    <rect
      role="presentation"
      x={frame.area?.x}
      y={frame.area?.y}
      width="100%"
      height="100%"
      fill="transparent"
      onpointermove={(event) => oninput({ kind: 'move', ...pointOf(event) })}
      onpointerdown={(event) => forwardButton('down', event)}
      onpointerup={(event) => forwardButton('up', event)}
      onwheel={(event) =>
        oninput({ kind: 'scroll', notches: Math.sign(event.deltaY), modifier: modifierOf(event) })}
    />
  </Screenshot>
</div>
<p id={hint} class="muted small">Your mouse and keys go to the program. Shift+Esc gives the keyboard back.</p>

<style>
  .remote {
    outline: none;
  }

  .remote:focus :global(.picture) {
    outline: 2px solid var(--marker);
  }

  p {
    text-align: center;
  }
</style>
