<script lang="ts">
  import { Progress } from 'bits-ui';

  interface Props {
    label: string;
    /** From 0 to 1. */
    fraction: number;
    tone?: 'accent' | 'success';
  }

  const { label, fraction, tone = 'accent' }: Props = $props();
  const percent = $derived(Math.round(Math.min(1, Math.max(0, fraction)) * 100));
</script>

<Progress.Root value={percent} aria-label={label}>
  <div class="track"><div style:width="{percent}%" style:background="var(--{tone})"></div></div>
</Progress.Root>

<style>
  .track {
    overflow: hidden;
    border-radius: 3px;
    background: var(--border);
  }

  .track div {
    height: 6px;
  }
</style>
