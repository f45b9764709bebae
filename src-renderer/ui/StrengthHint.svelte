<script lang="ts">
  import Hint from './Hint.svelte';
</script>

<Hint label="What is strength?">
  <p><strong>Strength</strong> is how many events are tried together.</p>
  <p>
    At strength 2, every pair of events is tried in both orders, at every place in a test. At strength 3,
    every triple is. A higher strength finds bugs that take more steps to set up, and needs many more tests.
  </p>
</Hint>
