<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import { UserError } from '../../src-main/model/user-error.ts';
  import { toasts } from '../lib/toasts.svelte.ts';
  import Button from '../ui/Button.svelte';
  import IconButton from '../ui/IconButton.svelte';
  import Notice from '../ui/Notice.svelte';

  function showFailedCall(event: PromiseRejectionEvent) {
    if (!(event.reason instanceof UserError)) return;
    event.preventDefault();
    toasts.fail(event.reason);
  }
</script>

<svelte:window onunhandledrejection={showFailedCall} />

<section class="stack" aria-label="Messages" aria-live="polite">
  {#each toasts.shown as toast (toast)}
    <div class="toast">
      <Notice tone={toast.tone} title={toast.title}>
        {#if toast.text}<p>{toast.text}</p>{/if}
        {#snippet actions()}
          {#if toast.action}<Button
              onclick={() => {
                toasts.dismiss(toast);
                toast.action?.run();
              }}
            >
              {toast.action.label}
            </Button>{/if}
          <IconButton icon={X} label="Dismiss" onclick={() => toasts.dismiss(toast)} />
        {/snippet}
      </Notice>
    </div>
  {/each}
</section>

<style>
  section {
    position: fixed;
    z-index: 35;
    right: var(--space-4);
    bottom: var(--space-4);
    width: 400px;
    pointer-events: auto;
  }

  .toast {
    border-radius: var(--radius);
    box-shadow: var(--shadow);
  }
</style>
