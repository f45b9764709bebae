<script lang="ts">
  import Button from './Button.svelte';
  import Dialog from './Dialog.svelte';

  interface Props {
    title: string;
    description: string;
    /** The verb on the button, such as "Delete". */
    action: string;
    onconfirm: () => unknown;
    onclose: () => void;
  }

  const { title, description, action, onconfirm, onclose }: Props = $props();
</script>

<Dialog {title} {description} {onclose} onsubmit={onconfirm}>
  {#snippet actions()}
    <Button onclick={onclose}>Cancel</Button>
    <Button type="submit" variant="danger">{action}</Button>
  {/snippet}
</Dialog>
