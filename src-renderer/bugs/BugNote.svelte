<script lang="ts">
  import { untrack } from 'svelte';
  import type { BugDetail } from '../../src-main/library/views/bug.ts';
  import { call } from '../lib/call.svelte.ts';
  import Field from '../ui/Field.svelte';

  const PAUSE_MS = 400;
  const { bug }: { bug: BugDetail } = $props();
  // Taken once: an answer from the store must not overwrite what is being typed, and the last
  // words may be saved after another bug has taken this one's place.
  const { id: bugId, note } = untrack(() => bug);
  let timer: number | undefined;

  function saveSoon(typed: string) {
    clearTimeout(timer);
    timer = window.setTimeout(() => void call('bugs.triage', { bugId, note: typed }), PAUSE_MS);
  }
</script>

<div class="padded">
  <Field label="Note" hint="Saved as you type. It stays with the bug from run to run, and goes into reports.">
    <textarea
      class="input"
      rows="8"
      value={note}
      oninput={({ currentTarget }) => saveSoon(currentTarget.value)}></textarea>
  </Field>
</div>
