<!-- Drawn over a screenshot: marks wherever two pictures are not the same. -->
<script lang="ts">
  import type { Picture } from '../../src-main/model/test.ts';

  const { before, after }: { before: Picture; after: Picture } = $props();
  const id = $props.id();
  /** The least difference in any colour makes a pixel opaque. */
  const TO_ALPHA = `${'0 '.repeat(15)}255 255 255 0 0`;
</script>

<filter {id} color-interpolation-filters="sRGB">
  <feColorMatrix values={TO_ALPHA} />
  <feMorphology operator="dilate" radius="1" result="changed" />
  <feFlood flood-color="var(--marker)" flood-opacity="0.6" />
  <feComposite operator="in" in2="changed" />
</filter>
<!-- Scaling blurs the outermost pixels, which would then differ. -->
<g filter="url(#{id})" style:clip-path="inset(3px) fill-box">
  <image href="data:image/png;base64,{before}" />
  <image href="data:image/png;base64,{after}" style:mix-blend-mode="difference" />
</g>
