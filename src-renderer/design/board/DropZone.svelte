<!-- Takes the events that are being dragged. Ctrl or Alt copies them. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { ClassValue } from 'svelte/elements';

  interface Props {
    label: string;
    class: ClassValue;
    accepts: boolean;
    ondropped: (copy: boolean) => void;
    children: Snippet;
  }

  const { label, class: look, accepts, ondropped, children }: Props = $props();
  let over = $state(false);

  function ondragover(event: DragEvent) {
    over = accepts;
    if (accepts) event.preventDefault();
  }

  function ondrop(event: DragEvent) {
    event.preventDefault();
    over = false;
    ondropped(event.ctrlKey || event.altKey);
  }
</script>

<section
  aria-label={label}
  class={[look, { accepts, over: over && accepts }]}
  {ondragover}
  ondragleave={() => (over = false)}
  {ondrop}
>
  {@render children()}
</section>

<style>
  .accepts {
    outline: 1px dashed var(--accent);
    outline-offset: -1px;
  }

  .over {
    outline: 2px solid var(--accent);
    background: var(--accent-soft);
  }
</style>
