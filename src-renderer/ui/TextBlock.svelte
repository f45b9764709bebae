<!-- Text from the program, such as its log: shown as it is, and scrolled by keyboard too. -->
<script lang="ts">
  import { plainLines } from '../../src-main/report/plain-text.ts';

  const { label, text }: { label: string; text: string } = $props();
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex -->
<pre class="scroll" role="group" aria-label={label} tabindex="0">{plainLines(text)}</pre>

<style>
  pre {
    padding: var(--space-3);
    line-height: 1.6;
    white-space: pre-wrap;
    overflow-wrap: anywhere;
    tab-size: 4;
  }
</style>
