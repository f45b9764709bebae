<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    label: string;
    hint?: string;
    children: Snippet;
    /** A button to the right of the input. */
    beside?: Snippet;
  }

  const { label, hint, children, beside }: Props = $props();
</script>

<div class="field">
  <div class="row" style:align-items="end">
    <label class="field grow">
      <span>{label}</span>
      {@render children()}
    </label>
    {@render beside?.()}
  </div>
  {#if hint}<p class="muted small">{hint}</p>{/if}
</div>

<style>
  .field {
    display: flex;
    flex-direction: column;
    gap: var(--space-1);
    min-width: 0;
  }

  span {
    font-size: var(--text-s);
    font-weight: 550;
  }
</style>
