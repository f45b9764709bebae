<script lang="ts">
  import { Combobox } from 'bits-ui';
  import type { GuiEvent } from '../../src-main/model/event.ts';
  import { searchFor } from '../lib/search-for.ts';

  const MOST_SHOWN = 50;
  const { events, onpick }: { events: GuiEvent[]; onpick: (event: GuiEvent) => void } = $props();
  const id = $props.id();
  let typed = $state('');
  let open = $state(false);
  const fits = $derived(searchFor(typed));
  const matches = $derived(events.filter((event) => fits(event.id)).slice(0, MOST_SHOWN));

  function pick(picked: string) {
    const event = events.find((candidate) => candidate.id === picked);
    if (event) onpick(event);
    typed = '';
  }
</script>

<Combobox.Root type="single" bind:open bind:value={() => '', pick}>
  <Combobox.Input>
    {#snippet child({ props })}
      <input
        {...props}
        class="input"
        aria-label="Add a step"
        aria-controls={open ? id : undefined}
        placeholder="Add a step…"
        onclick={() => (open = true)}
        bind:value={typed}
      />
    {/snippet}
  </Combobox.Input>
  <Combobox.Portal>
    <Combobox.Content
      {id}
      class="popup"
      align="start"
      sideOffset={4}
      collisionPadding={8}
      aria-label="Events"
    >
      {#each matches as event (event.id)}
        <Combobox.Item class="popup-item" value={event.id} label="">
          <span class="truncate">{event.id}</span>
        </Combobox.Item>
      {:else}
        <div class="popup-item muted">No event matches.</div>
      {/each}
    </Combobox.Content>
  </Combobox.Portal>
</Combobox.Root>
