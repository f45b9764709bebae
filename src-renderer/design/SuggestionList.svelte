<script lang="ts">
  import Lightbulb from '@lucide/svelte/icons/lightbulb';
  import Plus from '@lucide/svelte/icons/plus';
  import Badge from '../ui/Badge.svelte';
  import Button from '../ui/Button.svelte';
  import Empty from '../ui/Empty.svelte';
  import type { Suggestion } from './suggestions.ts';

  const { suggestions, onaccept }: { suggestions: Suggestion[]; onaccept: (suggestion: Suggestion) => void } =
    $props();
  const TONES = { Partition: 'accent', 'Confirmed rule': 'success', 'Likely rule': 'neutral' } as const;
</script>

{#if suggestions.length === 0}
  <Empty
    icon={Lightbulb}
    title="Nothing to suggest"
    text="Exploring suggests partitions, and runs learn which events need which others first."
  />
{:else}
  <ul class="scroll" aria-label="Suggestions">
    <!-- By position, so that the focus passes to the next suggestion when one is accepted. -->
    {#each suggestions as suggestion, position (position)}
      <li>
        <div class="grow">
          <div>
            <Badge tone={TONES[suggestion.kind]}>{suggestion.kind}</Badge> <strong>{suggestion.title}</strong>
          </div>
          <p class="muted">{suggestion.reason}</p>
          {#if suggestion.events.length > 0}<p class="small two-lines">
              {suggestion.events.join(' · ')}
            </p>{/if}
        </div>
        <Button icon={Plus} aria-label="Accept {suggestion.title}" onclick={() => onaccept(suggestion)}>
          Accept
        </Button>
      </li>
    {/each}
  </ul>
{/if}

<style>
  ul {
    padding: 0;
  }

  li {
    display: flex;
    gap: var(--space-4);
    padding: var(--space-3) var(--space-4);
    border-bottom: 1px solid var(--border);
    overflow-wrap: anywhere;
  }

  p {
    margin-top: var(--space-1);
  }
</style>
