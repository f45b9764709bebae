<script lang="ts">
  import FileInput from '@lucide/svelte/icons/file-input';
  import Plus from '@lucide/svelte/icons/plus';
  import { counted, formatMoment } from '../lib/format.ts';
  import { navigation } from '../lib/navigation.svelte.ts';
  import { query } from '../lib/query.svelte.ts';
  import RunBadge from '../ui/RunBadge.svelte';
  import type { ScreenProps } from '../shell/screens.ts';
  import Badge from '../ui/Badge.svelte';
  import Button from '../ui/Button.svelte';
  import IconButton from '../ui/IconButton.svelte';
  import ListBox from '../ui/ListBox.svelte';
  import Split from '../ui/Split.svelte';
  import { projectActions } from './project-actions.svelte.ts';
  import ProjectOverview from './ProjectOverview.svelte';

  const { project }: ScreenProps = $props();
  const projects = query('projects.list', () => undefined);
</script>

<Split id="projects" size={24}>
  {#snippet first()}
    <div class="toolbar">
      <h2 class="grow">Projects</h2>
      <IconButton icon={FileInput} label="Import a project" onclick={() => projectActions.import()} />
      <Button icon={Plus} aria-label="New project" onclick={() => projectActions.create()}>New</Button>
    </div>
    <ListBox
      label="Projects"
      items={projects.data ?? [project]}
      key={({ id }) => id}
      selected={project.id}
      onselect={({ id }) => navigation.openProject(id)}
    >
      {#snippet children({ name, events, openBugs, lastTest })}
        <div class="row">
          <h3 class="grow truncate">{name}</h3>
          {#if openBugs > 0}<Badge tone="danger">
              {counted(openBugs, 'bug')}
            </Badge>{:else if lastTest && lastTest.verdict.kind !== 'failed'}<RunBadge run={lastTest} />{/if}
        </div>
        <div class="muted small truncate">
          {#if lastTest}Last run {formatMoment(lastTest.startedAt)}{:else}{events > 0
              ? 'Explored, not tested yet'
              : 'Not tested yet'}{/if}
        </div>
      {/snippet}
    </ListBox>
  {/snippet}
  {#snippet second()}
    {#key project.id}<ProjectOverview {project} />{/key}
  {/snippet}
</Split>
