<script lang="ts">
  import Compass from '@lucide/svelte/icons/compass';
  import { activity } from '../lib/activity.svelte.ts';
  import { jobStatus } from '../lib/job-status.ts';
  import Button from '../ui/Button.svelte';
  import Empty from '../ui/Empty.svelte';
  import ProblemNotice from '../ui/ProblemNotice.svelte';
  import Spinner from '../ui/Spinner.svelte';

  const { projectId }: { projectId: number } = $props();
  const job = $derived(activity.jobOf(projectId));
  const trouble = $derived(activity.troubles.get(projectId));
</script>

{#if trouble}<div class="padded"><ProblemNotice {trouble} /></div>{/if}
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
