<script lang="ts">
  import BugIcon from '@lucide/svelte/icons/bug';
  import SearchX from '@lucide/svelte/icons/search-x';
  import { isOpen } from '../../src-main/bugs/status.ts';
  import { activity } from '../lib/activity.svelte.ts';
  import { findBugs } from '../lib/find-bugs.ts';
  import { navigation } from '../lib/navigation.svelte.ts';
  import { query } from '../lib/query.svelte.ts';
  import { Remembered } from '../lib/remembered.svelte.ts';
  import { searchFor } from '../lib/search-for.ts';
  import type { ScreenProps } from '../shell/screens.ts';
  import Button from '../ui/Button.svelte';
  import Empty from '../ui/Empty.svelte';
  import ListBox from '../ui/ListBox.svelte';
  import Loaded from '../ui/Loaded.svelte';
  import Notice from '../ui/Notice.svelte';
  import SearchBox from '../ui/SearchBox.svelte';
  import Select from '../ui/Select.svelte';
  import Split from '../ui/Split.svelte';
  import BugPane from './BugPane.svelte';
  import BugRow from './BugRow.svelte';

  const FILTERS = [
    { value: 'all', label: 'All' },
    { value: 'open', label: 'Open' },
    { value: 'closed', label: 'Closed', hint: 'Fixed, ignored or listed as known' },
  ] as const;

  const { project }: ScreenProps = $props();
  const bugs = query('bugs.list', () => ({ projectId: project.id }));
  const filter = new Remembered<(typeof FILTERS)[number]['value']>('bug-filter', 'all');
  let search = $state('');

  const matches = $derived(searchFor(search));
  const shown = $derived(
    (bugs.data ?? []).filter(
      (bug) =>
        (filter.value === 'all' || isOpen(bug) === (filter.value === 'open')) &&
        matches(`#${bug.id}`, bug.message, bug.site, bug.note),
    ),
  );
  const bugId = $derived((bugs.data?.find(({ id }) => id === navigation.bugId) ?? shown[0])?.id);

  // A run or a change of status reorders the list, which must not take the bug away from its reader.
  $effect(() => {
    if (bugId !== undefined) navigation.bugId = bugId;
  });
</script>

<Loaded query={bugs}>
  {#if bugs.data?.length}
    <Split id="bugs" size={25}>
      {#snippet first()}
        <div class="toolbar">
          <SearchBox label="Search bugs" bind:value={search} />
          <Select label="Show" options={FILTERS} bind:value={filter.value} />
        </div>
        {#if shown.length > 0}
          <ListBox
            label="Bugs"
            items={shown}
            key={({ id }) => id}
            selected={bugId}
            onselect={({ id }) => (navigation.bugId = id)}
          >
            {#snippet children(bug)}<BugRow {bug} />{/snippet}
          </ListBox>
        {:else}
          <Empty icon={SearchX} title="No bug matches" />
        {/if}
      {/snippet}
      {#snippet second()}
        {#if bugId !== undefined}<BugPane {bugId} />{/if}
      {/snippet}
    </Split>
  {:else if activity.jobOf(project.id)}
    <Empty icon={BugIcon} title="No bugs so far" text="Each one appears here as soon as it is found." />
  {:else if project.lastTest?.verdict.kind === 'inconclusive'}
    {const { id, verdict } = $derived(project.lastTest)}
    <div class="padded">
      <Notice tone="danger" title="The last run has no verdict, so the program may still have bugs.">
        <p>{verdict.gaps[0]?.explanation}</p>
        {#snippet actions()}<Button onclick={() => navigation.showRun(id)}>Show the run</Button>{/snippet}
      </Notice>
    </div>
  {:else}
    <Empty
      icon={BugIcon}
      title={project.lastTest ? 'No bugs found' : 'No bugs yet'}
      text={project.lastTest
        ? 'A longer run or another seed tries more of the program.'
        : 'Each crash that a run finds is listed here once, with the fewest steps that cause it.'}
    >
      <Button disabled={activity.job !== undefined} onclick={() => findBugs(project.id)}>Start a run</Button>
    </Empty>
  {/if}
</Loaded>
