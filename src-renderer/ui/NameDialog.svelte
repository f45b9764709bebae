<script lang="ts">
  import Button from './Button.svelte';
  import Dialog from './Dialog.svelte';
  import Field from './Field.svelte';

  interface Props {
    title: string;
    description?: string;
    action: string;
    name?: string;
    onname: (name: string) => void;
    onclose: () => void;
  }

  const { title, description, action, name = '', onname, onclose }: Props = $props();
  let typed = $derived(name);

  function submit() {
    onname(typed.trim());
    onclose();
  }
</script>

<Dialog {title} {description} {onclose} onsubmit={submit}>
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
