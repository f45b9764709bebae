<!-- A modal form, open for as long as it is rendered. Enter submits it and Escape closes it. -->
<script lang="ts">
  import { Dialog } from 'bits-ui';
  import type { Snippet } from 'svelte';
  import { resultOf, type SerializedError } from '../../src-main/studio/serialized-error.ts';
  import ErrorNotice from './ErrorNotice.svelte';

  interface Props {
    title: string;
    description?: string;
    width?: number;
    onclose: () => void;
    /** The dialog closes when this succeeds. If it throws, the dialog says why and keeps what was typed. */
    onsubmit?: () => unknown;
    children?: Snippet;
    actions: Snippet;
  }

  const { title, description, width = 460, onclose, onsubmit, children, actions }: Props = $props();

  let refusal = $state.raw<SerializedError>();
  let submitting = false;

  async function submit(event: SubmitEvent) {
    event.preventDefault();
    if (!onsubmit || submitting) return;
    submitting = true;
    const result = await resultOf(onsubmit);
    submitting = false;
    if ('error' in result) refusal = result.error;
    else onclose();
  }
</script>

<Dialog.Root bind:open={() => true, () => onclose()}>
  <Dialog.Portal>
    <Dialog.Overlay class="scrim" />
    <Dialog.Content class="dialog" style="--dialog-width: {width}px" interactOutsideBehavior="ignore">
      <form onsubmit={submit} oninput={() => (refusal = undefined)}>
        <div>
          <Dialog.Title level={2} style="font-size: var(--text-l); font-weight: 600">{title}</Dialog.Title>
          {#if description}<Dialog.Description class="muted">{description}</Dialog.Description>{/if}
        </div>
        {@render children?.()}
        {#if refusal}<ErrorNotice error={refusal} />{/if}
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
