<script lang="ts">
  import ClipboardCopy from '@lucide/svelte/icons/clipboard-copy';
  import Eye from '@lucide/svelte/icons/eye';
  import EyeOff from '@lucide/svelte/icons/eye-off';
  import FileCode from '@lucide/svelte/icons/file-code';
  import FileOutput from '@lucide/svelte/icons/file-output';
  import ListChecks from '@lucide/svelte/icons/list-checks';
  import Pencil from '@lucide/svelte/icons/pencil';
  import Play from '@lucide/svelte/icons/play';
  import { factsOf, placeOf } from '../../src-main/report/wording.ts';
  import type { BugDetail } from '../../src-main/library/views/bug.ts';
  import { call } from '../lib/call.svelte.ts';
  import { formatMoment } from '../lib/format.ts';
  import { saveReplayFile, saveTestFile } from '../lib/save-as.ts';
  import { messages } from '../lib/messages.svelte.ts';
  import Button from '../ui/Button.svelte';
  import Menu from '../ui/Menu.svelte';
  import { bugTitle } from './bug-title.ts';
  import BugStatus from './BugStatus.svelte';
  import KnownBugReason from './KnownBugReason.svelte';
  import ListAsKnownDialog from './ListAsKnownDialog.svelte';

  const { bug, onreplay, onedit }: { bug: BugDetail; onreplay: () => void; onedit: () => void } = $props();
  const bugId = $derived(bug.id);
  const place = $derived(placeOf(bug.finding));
  let listing = $state(false);

  async function copyMarkdown() {
    await call('clipboard.write', await call('bugs.markdown', { bugId }));
    messages.say('Copied as Markdown, ready for your tracker.');
  }

  const actions = $derived([
    {
      label: 'Export a replay file…',
      icon: FileOutput,
      onselect: () => saveReplayFile(`bug-${bugId}`, (file) => call('bugs.export', { bugId, file })),
    },
    {
      label: 'Export a TypeScript test…',
      icon: FileCode,
      onselect: () => saveTestFile(`bug-${bugId}`, (file) => call('bugs.export', { bugId, file })),
    },
    ...(bug.status === 'listed'
      ? []
      : [{ label: 'List as a known bug…', icon: ListChecks, onselect: () => (listing = true) }]),
    {
      label: bug.ignored ? 'Stop ignoring' : 'Ignore this bug',
      icon: bug.ignored ? Eye : EyeOff,
      onselect: () => call('bugs.triage', { bugId, ignored: !bug.ignored }),
    },
  ]);
</script>

<div class="stack head">
  <div>
    <h1 class="two-lines copyable" title={bug.message}>{bugTitle(bug)}</h1>
    {#if place}<p class="mono place">{place}</p>{/if}
    <p class="row muted facts"><BugStatus {bug} />{factsOf(bug).join(' · ')}</p>
    <KnownBugReason {bugId} />
  </div>
  <div class="row">
    <Button variant="primary" icon={Play} onclick={onreplay}>Replay</Button>
    <Button icon={Pencil} onclick={onedit}>Edit steps</Button>
    <Button icon={ClipboardCopy} onclick={copyMarkdown}>Copy as Markdown</Button>
    <Menu label="More bug actions" items={actions} />
    <span class="grow truncate muted small seen">First seen {formatMoment(bug.firstSeenAt)}</span>
  </div>
</div>

{#if listing}<ListAsKnownDialog {bugId} onclose={() => (listing = false)} />{/if}

<style>
  .head {
    flex: none;
    padding: var(--space-3) var(--space-4);
    border-bottom: 1px solid var(--border);
  }

  h1 {
    font-size: var(--text-l);
  }

  .place {
    overflow-wrap: anywhere;
  }

  .facts {
    margin-top: var(--space-1);
  }

  .seen {
    text-align: right;
  }
</style>
