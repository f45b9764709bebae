<script lang="ts">
  const { size = 14 }: { size?: number } = $props();
</script>

<span class="spinner" aria-hidden="true" style:width="{size}px" style:height="{size}px"></span>

<style>
  .spinner {
    flex: none;
    border: 2px solid var(--border-strong);
    border-top-color: var(--accent);
    border-radius: 50%;
    /* In steps, so that a machine without a GPU does not repaint 60 times a second during a run. */
    animation: spin 1s steps(8) infinite;
  }

  @keyframes spin {
    to {
      rotate: 1turn;
    }
  }
</style>
