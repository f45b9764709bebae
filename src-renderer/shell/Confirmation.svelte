<script lang="ts">
  import CircleCheck from '@lucide/svelte/icons/circle-check';
  import { messages } from '../lib/messages.svelte.ts';

  const message = $derived(messages.confirmation);
</script>

<div class="row grow" style:justify-content="center" role="status" aria-label="Confirmation">
  {#if message}
    <CircleCheck size={16} color="var(--success)" />
    <span class="truncate" title={message.title}>{message.title}</span>
    {#if message.action}
      <button class="link" onclick={() => messages.follow(message)}>{message.action.label}</button>
    {/if}
  {/if}
</div>
