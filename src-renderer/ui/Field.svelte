<script lang="ts">
  import type { Snippet } from 'svelte';

  const { label, hint, children }: { label: string; hint?: string; children: Snippet } = $props();
</script>

<div class="field">
  <label class="field">
    <span>{label}</span>
    {@render children()}
  </label>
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
