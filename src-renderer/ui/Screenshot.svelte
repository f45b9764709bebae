<!-- A picture of the program, as large as fits. Children are SVG, drawn over it in the picture's own pixels. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Picture } from '../../src-main/model/test.ts';

  const { picture, alt, children }: { picture: Picture; alt: string; children?: Snippet } = $props();
  let width = $state(0);
  let height = $state(0);

  function measure({ currentTarget }: Event) {
    ({ naturalWidth: width, naturalHeight: height } = currentTarget as HTMLImageElement);
  }
</script>

<div class="room">
  <div class="picture" style:--width={width || 1} style:--height={height || 1}>
    <img src="data:image/png;base64,{picture}" {alt} draggable="false" onload={measure} />
    {#if children && width > 0}
      <svg viewBox="0 0 {width} {height}" role="presentation">{@render children()}</svg>
    {/if}
  </div>
</div>

<style>
  .room {
    display: grid;
    flex: 1;
    place-items: center;
    width: 100%;
    min-height: 0;
    container-type: size;
  }

  .picture {
    position: relative;
    width: min(100cqw, 100cqh * var(--width) / var(--height), 1px * var(--width));
    aspect-ratio: var(--width) / var(--height);
    overflow: hidden;
    border-radius: var(--radius-s);
    box-shadow: 0 0 0 1px var(--border-strong);
  }

  img,
  svg {
    position: absolute;
    width: 100%;
    height: 100%;
  }
</style>
