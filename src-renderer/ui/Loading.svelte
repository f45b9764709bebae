<script lang="ts">
  import Spinner from './Spinner.svelte';

  const { label = 'Loading…' }: { label?: string } = $props();
</script>

<div class="row muted" role="status" aria-busy="true"><Spinner size={16} />{label}</div>

<style>
  .row {
    margin: auto;
    padding: var(--space-5);
    /* Most answers come sooner than this, and then nothing flickers. */
    animation: appear 0.2s step-end;
  }

  @keyframes appear {
    from {
      visibility: hidden;
    }
  }
</style>
