<script lang="ts">
  import CircleAlert from '@lucide/svelte/icons/circle-alert';
  import CircleCheck from '@lucide/svelte/icons/circle-check';
  import TriangleAlert from '@lucide/svelte/icons/triangle-alert';
  import type { Diagnostic, QuickFix } from '../../src-main/design/diagnostic.ts';
  import { counted } from '../lib/format.ts';

  interface Props {
    diagnostics: Diagnostic[];
    /** The latest text has yet to be read. */
    pending: boolean;
    onreveal: (diagnostic: Diagnostic) => void;
    onfix: (fix: QuickFix) => void;
  }

  const { diagnostics, pending, onreveal, onfix }: Props = $props();
  const errors = $derived(diagnostics.filter(({ severity }) => severity === 'error').length);
</script>

{#if diagnostics.length > 0}
  <ul aria-label="Problems">
    {#each diagnostics as diagnostic, index (index)}
      <li>
        {#if diagnostic.severity === 'error'}
          <CircleAlert size={14} color="var(--danger)" role="img" aria-label="Error" />
        {:else}
          <TriangleAlert size={14} color="var(--warning)" role="img" aria-label="Warning" />
        {/if}
        <div class="grow">
          <button type="button" class="message" onclick={() => onreveal(diagnostic)}>
            {diagnostic.message} <span class="muted">Line&nbsp;{diagnostic.line}</span>
          </button>
          {#each diagnostic.fixes as fix (fix.title)}
            <div><button type="button" class="link" onclick={() => onfix(fix)}>{fix.title}</button></div>
          {/each}
        </div>
      </li>
    {/each}
  </ul>
{/if}
<div class="row status-bar small muted">
  <span class="row" role="status" aria-busy={pending}>
    {#if diagnostics.length === 0}
      <CircleCheck size={14} color="var(--success)" /> No problems
    {:else}
      {counted(errors, 'error')}, {counted(diagnostics.length - errors, 'warning')}
    {/if}
  </span>
  <span class="truncate grow keys">Ctrl+Space suggests · Ctrl+M frees the Tab key</span>
</div>

<style>
  ul {
    flex: none;
    max-height: 25%;
    padding: var(--space-1) 0;
    overflow: auto;
    border-top: 1px solid var(--border);
    background: var(--surface-sunken);
    font-size: var(--text-s);
    line-height: 18px;
  }

  li {
    display: flex;
    gap: var(--space-2);
    padding: var(--space-1) var(--space-3);
  }

  li > :global(svg) {
    margin-top: 2px;
  }

  .message {
    padding: 0;
    border: 0;
    background: none;
    color: inherit;
    font: inherit;
    text-align: left;
    overflow-wrap: anywhere;
    cursor: pointer;
  }

  .keys {
    text-align: right;
  }
</style>
