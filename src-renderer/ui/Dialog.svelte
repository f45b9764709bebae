<!-- A modal form, open for as long as it is rendered. Enter submits it and Escape closes it. -->
<script lang="ts">
  import { Dialog } from 'bits-ui';
  import type { Snippet } from 'svelte';

  interface Props {
    title: string;
    description?: string;
    width?: number;
    onclose: () => void;
    onsubmit?: () => void;
    children?: Snippet;
    actions: Snippet;
  }

  const { title, description, width = 460, onclose, onsubmit, children, actions }: Props = $props();

  function submit(event: SubmitEvent) {
    event.preventDefault();
    onsubmit?.();
  }
</script>

<Dialog.Root bind:open={() => true, () => onclose()}>
  <Dialog.Portal>
    <Dialog.Overlay class="scrim" />
    <Dialog.Content class="dialog" style="--dialog-width: {width}px" interactOutsideBehavior="ignore">
      <form onsubmit={submit}>
        <div>
          <Dialog.Title level={2} style="font-size: var(--text-l); font-weight: 600">{title}</Dialog.Title>
          {#if description}<Dialog.Description class="muted">{description}</Dialog.Description>{/if}
        </div>
        {@render children?.()}
        <div class="row actions">{@render actions()}</div>
      </form>
    </Dialog.Content>
  </Dialog.Portal>
</Dialog.Root>

<style>
  form {
    display: contents;
    overflow-wrap: anywhere;
  }

  .actions {
    justify-content: flex-end;
  }
</style>
