<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import { UserError } from '../../src-main/model/user-error.ts';
  import { messages } from '../lib/messages.svelte.ts';
  import Button from '../ui/Button.svelte';
  import IconButton from '../ui/IconButton.svelte';
  import Notice from '../ui/Notice.svelte';

  function showFailedCall(event: PromiseRejectionEvent) {
    if (!(event.reason instanceof UserError)) return;
    event.preventDefault();
    messages.fail(event.reason);
  }
</script>

<svelte:window onunhandledrejection={showFailedCall} />

<section aria-label="Warnings" aria-live="polite">
  {#each messages.warnings as warning (warning)}
    <div class="warning">
      <Notice tone="danger" title={warning.title}>
        {#if warning.text}<p>{warning.text}</p>{/if}
        {#snippet actions()}
          {#if warning.action}<Button onclick={() => messages.follow(warning)}>
              {warning.action.label}
            </Button>{/if}
          <IconButton icon={X} label="Dismiss" onclick={() => messages.dismiss(warning)} />
        {/snippet}
      </Notice>
    </div>
  {/each}
</section>

<style>
  section {
    grid-column: 1 / -1;
    max-height: 30vh;
    overflow: auto;
  }

  .warning {
    padding: var(--space-2);
    border-top: 1px solid var(--border);
  }
</style>
