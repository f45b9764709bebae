<script lang="ts">
  import type { HTMLButtonAttributes } from 'svelte/elements';
  import type { Icon } from './icon.ts';

  interface Props extends HTMLButtonAttributes {
    variant?: 'plain' | 'primary' | 'ghost' | 'danger';
    large?: boolean;
    icon?: Icon;
  }

  const { variant = 'plain', large = false, icon: Glyph, children, ...rest }: Props = $props();
</script>

<button type="button" {...rest} class={['button', variant, { large }]}>
  {#if Glyph}<Glyph size={large ? 16 : 14} />{/if}
  {@render children?.()}
</button>
