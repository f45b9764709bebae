<script lang="ts">
  import FolderPlus from '@lucide/svelte/icons/folder-plus';
  import Button from '../ui/Button.svelte';
  import Empty from '../ui/Empty.svelte';
  import { projectActions } from './project-actions.svelte.ts';
</script>

<Empty
  icon={FolderPlus}
  title="Choose a program to test"
  text="Rummage clicks through a desktop program on a private screen, and hands you each crash as a few steps to replay."
>
  <Button variant="primary" onclick={() => projectActions.create()}>New project…</Button>
  <Button onclick={() => projectActions.import()}>Import…</Button>
  <Button onclick={() => projectActions.addSample()}>Open the sample</Button>
</Empty>
