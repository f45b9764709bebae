<script lang="ts">
  import Loading from './Loading.svelte';
</script>

<Loading label="Starting the program on a private screen…" />
