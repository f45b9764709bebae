<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Tone } from '../lib/tone.ts';

  const { tone = 'neutral', children }: { tone?: Tone; children: Snippet } = $props();
</script>

<span
  class="badge"
  style:--ink="var(--{tone}, var(--text-muted))"
  style:--wash="var(--{tone}-soft, var(--surface-hover))"
>
  {@render children()}
</span>

<style>
  .badge {
    flex: none;
    padding: 1px 7px;
    border-radius: 9px;
    background: var(--wash);
    color: var(--ink);
    font-size: var(--text-xs);
    font-weight: 550;
    white-space: nowrap;
  }
</style>
