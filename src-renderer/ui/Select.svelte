<script lang="ts" generics="Value extends string">
  import Check from '@lucide/svelte/icons/check';
  import ChevronDown from '@lucide/svelte/icons/chevron-down';
  import { Select } from 'bits-ui';

  interface Props {
    label: string;
    value: Value;
    options: readonly { value: Value; label: string; hint?: string }[];
  }

  let { label, value = $bindable(), options }: Props = $props();
  const chosen = $derived(options.find((option) => option.value === value)?.label ?? 'Choose…');
</script>

<Select.Root type="single" bind:value={() => value, (next) => (value = next as Value)} items={[...options]}>
  <Select.Trigger class="button" aria-label="{label}: {chosen}" style="max-width: 100%; font-weight: 400">
    <span class="truncate grow" style:text-align="left">{chosen}</span>
    <ChevronDown size={14} />
  </Select.Trigger>
  <Select.Portal>
    <Select.Content class="popup" align="start" sideOffset={4} collisionPadding={8} aria-label={label}>
      {#each options as option (option.value)}
        <Select.Item class="popup-item" value={option.value} label={option.label}>
          <div class="grow">
            <div class="truncate">{option.label}</div>
            {#if option.hint}<div class="muted small">{option.hint}</div>{/if}
          </div>
          <Check size={14} opacity={option.value === value ? 1 : 0} />
        </Select.Item>
      {/each}
    </Select.Content>
  </Select.Portal>
</Select.Root>
