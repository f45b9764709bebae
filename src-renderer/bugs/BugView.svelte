<script lang="ts">
  import ScrollText from '@lucide/svelte/icons/scroll-text';
  import type { BugDetail } from '../../src-main/library/views/bug.ts';
  import { onCommand } from '../lib/commands.svelte.ts';
  import { Remembered } from '../lib/remembered.svelte.ts';
  import Empty from '../ui/Empty.svelte';
  import Tabs from '../ui/Tabs.svelte';
  import TextBlock from '../ui/TextBlock.svelte';
  import BugHeader from './BugHeader.svelte';
  import BugNote from './BugNote.svelte';
  import DifferenceView from './DifferenceView.svelte';
  import FilmView from './FilmView.svelte';
  import OriginalSteps from './OriginalSteps.svelte';
  import ReplayView from './ReplayView.svelte';
  import StackView from './StackView.svelte';
  import StepEditor from './StepEditor.svelte';
  import ViolationView from './ViolationView.svelte';

  const { bug }: { bug: BugDetail } = $props();
  const tab = new Remembered('bug-tab', 'steps');
  /** What has taken the tabs' place. A new object starts it afresh. */
  let tool = $state.raw<{ kind: 'replay' | 'edit'; opener: Element | null }>();

  function openTool(kind: 'replay' | 'edit') {
    tool = { kind, opener: document.activeElement };
  }

  function onclose() {
    if (tool?.opener instanceof HTMLElement) tool.opener.focus();
    tool = undefined;
  }

  const tabs = $derived([
    { value: 'steps', label: 'Steps' },
    ...(bug.finding.difference ? [{ value: 'difference', label: 'Difference' }] : []),
    ...(bug.finding.violation ? [{ value: 'violation', label: 'Expected and actual' }] : []),
    ...(bug.stack.length > 0 ? [{ value: 'stack', label: 'Stack' }] : []),
    { value: 'log', label: 'Log' },
    { value: 'original', label: 'Original test', count: bug.original.length },
    { value: 'note', label: 'Note', count: bug.note ? 1 : 0 },
  ]);

  onCommand('replay', () => openTool('replay'));
</script>

<BugHeader {bug} onreplay={() => openTool('replay')} onedit={() => openTool('edit')} />
{#if tool?.kind === 'replay'}
  {#key tool}<ReplayView {bug} {onclose} />{/key}
{:else if tool?.kind === 'edit'}
  <StepEditor {bug} {onclose} />
{:else}
  <Tabs label="About the bug" {tabs} bind:value={tab.value}>
    {#snippet children(open)}
      {#if open === 'steps'}
        <FilmView {bug} />
      {:else if open === 'difference' && bug.finding.difference}
        <DifferenceView {bug} difference={bug.finding.difference} />
      {:else if open === 'violation' && bug.finding.violation}
        <ViolationView {bug} violation={bug.finding.violation} />
      {:else if open === 'stack'}
        <StackView {bug} />
      {:else if open === 'original'}
        <OriginalSteps {bug} />
      {:else if open === 'note'}
        <BugNote {bug} />
      {:else if bug.log.trim()}
        <TextBlock label="The program’s output" text={bug.log} />
      {:else}
        <Empty icon={ScrollText} title="The program printed nothing" />
      {/if}
    {/snippet}
  </Tabs>
{/if}
