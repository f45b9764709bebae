<script lang="ts">
  import Button from './Button.svelte';
  import Dialog from './Dialog.svelte';
  import Field from './Field.svelte';

  interface Props {
    title: string;
    description?: string;
    action: string;
    name?: string;
    /** Throws to refuse the name. */
    onname: (name: string) => unknown;
    onclose: () => void;
  }

  const { title, description, action, name = '', onname, onclose }: Props = $props();
  let typed = $derived(name);
</script>

<Dialog {title} {description} {onclose} onsubmit={() => onname(typed.trim())}>
  <Field label="Name">
    <input
      class="input"
      maxlength="100"
      bind:value={typed}
      onfocus={(event) => event.currentTarget.select()}
    />
  </Field>
  {#snippet actions()}
    <Button onclick={onclose}>Cancel</Button>
    <Button type="submit" variant="primary" disabled={!typed.trim()}>{action}</Button>
  {/snippet}
</Dialog>
