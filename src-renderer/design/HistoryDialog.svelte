<script lang="ts">
  import { formatMoment } from '../lib/format.ts';
  import { query } from '../lib/query.svelte.ts';
  import Badge from '../ui/Badge.svelte';
  import Button from '../ui/Button.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import ListBox from '../ui/ListBox.svelte';
  import Loaded from '../ui/Loaded.svelte';
  import Loading from '../ui/Loading.svelte';
  import type { DesignDocument } from '../lib/design-document.svelte.ts';

  const { design, onclose }: { design: DesignDocument; onclose: () => void } = $props();
  const history = query('designs.revisions', () => ({ projectId: design.projectId }));
  const revisions = $derived(history.data ?? []);
  let chosen = $derived(revisions[design.unsaved ? 0 : 1] ?? revisions[0]);

  async function restore() {
    if (!chosen) return;
    const { text } = chosen;
    // What is being replaced becomes a revision too, so that restoring loses nothing.
    await design.save();
    design.write(text);
    await design.save();
    onclose();
  }
</script>

<Dialog
  title="History"
  description="Each save is a revision. Marked lines have changed since the chosen one."
  width={1000}
  {onclose}
>
  <div class="panes">
    <Loaded query={history}>
      <div class="fill list">
        <ListBox
          label="Revisions"
          items={revisions}
          key={({ id }) => id}
          selected={chosen?.id}
          onselect={(revision) => (chosen = revision)}
        >
          {#snippet children(revision)}
            <div class="row">
              <strong class="grow">Revision {revisions.length - revisions.indexOf(revision)}</strong>
              {#if revision === revisions[0]}<Badge>Latest</Badge>{/if}
            </div>
            <div class="muted small">{formatMoment(revision.savedAt)}</div>
          {/snippet}
        </ListBox>
      </div>
      {#await import('./editor/DesignDiff.svelte')}
        <Loading />
      {:then { default: DesignDiff }}
        <DesignDiff before={chosen?.text ?? ''} after={design.text} />
      {/await}
    </Loaded>
  </div>
  {#snippet actions()}
    <Button onclick={onclose}>Close</Button>
    <Button variant="primary" disabled={!chosen || chosen.text === design.text} onclick={restore}>
      Restore this revision
    </Button>
  {/snippet}
</Dialog>

<style>
  .panes {
    display: flex;
    height: min(560px, 60vh);
    overflow: hidden;
    border: 1px solid var(--border);
    border-radius: var(--radius);
  }

  .list {
    flex: 0 0 210px;
    border-right: 1px solid var(--border);
  }
</style>
