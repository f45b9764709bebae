<!-- A question mark that explains the word beside it. -->
<script lang="ts">
  import CircleQuestionMark from '@lucide/svelte/icons/circle-question-mark';
  import { Popover } from 'bits-ui';
  import type { Snippet } from 'svelte';

  const { label, children }: { label: string; children: Snippet } = $props();
</script>

<Popover.Root>
  <Popover.Trigger
    class="button ghost icon"
    style="--control: 24px"
    aria-label={label}
    openOnHover
    openDelay={200}
  >
    <CircleQuestionMark size={14} />
  </Popover.Trigger>
  <Popover.Portal>
    <Popover.Content class="popup" sideOffset={4} collisionPadding={8} aria-label={label}>
      <div class="stack">{@render children()}</div>
    </Popover.Content>
  </Popover.Portal>
</Popover.Root>

<style>
  .stack {
    width: 320px;
    padding: var(--space-2);
  }
</style>
