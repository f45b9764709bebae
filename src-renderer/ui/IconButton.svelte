<script lang="ts">
  import { Tooltip } from 'bits-ui';
  import type { Icon } from './icon.ts';

  interface Props {
    icon: Icon;
    /** Its accessible name and its tool tip. */
    label: string;
    onclick: () => void;
    disabled?: boolean;
  }

  const { icon: Glyph, label, onclick, disabled = false }: Props = $props();
</script>

<Tooltip.Root>
  <Tooltip.Trigger class="button ghost icon" aria-label={label} {disabled} {onclick}>
    <Glyph size={16} />
  </Tooltip.Trigger>
  <Tooltip.Portal>
    <Tooltip.Content side="bottom" sideOffset={4} collisionPadding={8} style="z-index: 40">
      <div class="tip">{label}</div>
    </Tooltip.Content>
  </Tooltip.Portal>
</Tooltip.Root>

<style>
  .tip {
    padding: 3px var(--space-2);
    border-radius: var(--radius-s);
    background: var(--text);
    color: var(--surface);
    font-size: var(--text-s);
  }
</style>
