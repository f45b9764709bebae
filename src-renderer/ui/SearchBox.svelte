<script lang="ts">
  import Search from '@lucide/svelte/icons/search';

  let { label, value = $bindable() }: { label: string; value: string } = $props();
</script>

<div class="row grow muted">
  <Search size={14} style="position: absolute; left: 8px" />
  <input class="input grow" type="search" aria-label={label} placeholder={label} bind:value />
</div>

<style>
  .row {
    position: relative;
  }

  input {
    width: 0;
    padding-left: 28px;
  }
</style>
