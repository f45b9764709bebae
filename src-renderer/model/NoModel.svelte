<script lang="ts">
  import Compass from '@lucide/svelte/icons/compass';
  import { activity } from '../lib/activity.svelte.ts';
  import { jobStatus } from '../lib/job-status.ts';
  import Button from '../ui/Button.svelte';
  import Empty from '../ui/Empty.svelte';
  import ErrorNotice from '../ui/ErrorNotice.svelte';
  import Spinner from '../ui/Spinner.svelte';

  const { projectId }: { projectId: number } = $props();
  const job = $derived(activity.jobOf(projectId));
  const error = $derived(activity.errors.get(projectId));
</script>

{#if error}<div class="padded"><ErrorNotice {error} /></div>{/if}
<Empty
  icon={Compass}
  title={job ? 'Finding its events' : 'Not explored yet'}
  text="Rummage operates the program on a private display to find its windows and events."
>
  {#if job}
    <Spinner /><span class="muted" role="status">{jobStatus(job).doing}</span>
  {:else}
    <Button
      variant="primary"
      disabled={activity.job !== undefined}
      onclick={() => activity.explore(projectId)}
    >
      Explore
    </Button>
  {/if}
</Empty>
