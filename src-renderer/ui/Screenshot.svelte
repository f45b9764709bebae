<!-- A picture of the program, as large as fits. Children are SVG, drawn over it in the picture's own pixels. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Rect } from '../../src-main/model/geometry.ts';
  import type { Picture } from '../../src-main/model/test.ts';

  interface Props {
    picture: Picture;
    alt: string;
    /** The part to show; all of it when absent. */
    area?: Rect | undefined;
    align?: 'center' | 'start';
    children?: Snippet;
  }

  const { picture, alt, area, align = 'center', children }: Props = $props();
  let whole = $state.raw<Rect>();
  const { x, y, width, height } = $derived(area ?? whole ?? { x: 0, y: 0, width: 1, height: 1 });

  function measure({ currentTarget }: Event) {
    const { naturalWidth, naturalHeight } = currentTarget as HTMLImageElement;
    whole = { x: 0, y: 0, width: naturalWidth, height: naturalHeight };
  }
</script>

<div class="room" style:place-items={align}>
  <div class="picture" style:--width={width} style:--height={height}>
    <img
      src="data:image/png;base64,{picture}"
      {alt}
      draggable="false"
      style:object-view-box={area && `xywh(${x}px ${y}px ${width}px ${height}px)`}
      onload={measure}
    />
    {#if children && whole}
      <svg viewBox="{x} {y} {width} {height}" role="presentation">{@render children()}</svg>
    {/if}
  </div>
</div>

<style>
  .room {
    display: grid;
    flex: 1;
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
