<!-- One of a few choices, all in view. -->
<script lang="ts" generics="Value extends string">
  import { RadioGroup } from 'bits-ui';

  interface Props {
    label: string;
    value: Value;
    options: readonly { value: Value; label: string }[];
  }

  let { label, value = $bindable(), options }: Props = $props();
</script>

<div class="segments">
  <RadioGroup.Root
    orientation="horizontal"
    aria-label={label}
    bind:value={() => value, (next) => (value = next as Value)}
  >
    {#each options as option (option.value)}
      <RadioGroup.Item value={option.value}>{option.label}</RadioGroup.Item>
    {/each}
  </RadioGroup.Root>
</div>

<style>
  .segments {
    flex: none;
    padding: 2px;
    border-radius: var(--radius);
    background: var(--surface-hover);
  }

  .segments :global(button) {
    height: calc(var(--control) - 4px);
    padding: 0 10px;
    border: 0;
    border-radius: var(--radius-s);
    background: none;
    color: var(--text-muted);
    font: inherit;
    font-weight: 500;
    cursor: pointer;
  }

  .segments :global([data-state='checked']) {
    background: var(--surface);
    color: var(--text);
    box-shadow: 0 0 0 1px var(--border);
  }
</style>
