<script lang="ts">
  import { call } from '../lib/call.svelte.ts';
  import { query } from '../lib/query.svelte.ts';
  import { announceSaved } from '../lib/save-as.ts';
  import Button from '../ui/Button.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import Field from '../ui/Field.svelte';

  const { bugId, onclose }: { bugId: number; onclose: () => void } = $props();
  const listing = query('bugs.listing', () => ({ bugId }));
  let reason = $state('');
</script>

<Dialog
  title="List as a known bug"
  description="Later runs do not fail on a bug that the known-bugs file lists. Commit the file, so that this holds for your team and in CI."
  width={560}
  {onclose}
  onsubmit={async () => announceSaved(await call('bugs.listAsKnown', { bugId, reason }))}
>
  <Field label="Reason" hint="Why it may stay, such as where it is filed.">
    <input class="input" bind:value={reason} />
  </Field>
  <p class="mono muted">{listing.data?.file}</p>
  {#snippet actions()}
    <Button onclick={onclose}>Cancel</Button>
    <Button type="submit" variant="primary" disabled={!reason.trim()}>Add to the file</Button>
  {/snippet}
</Dialog>
