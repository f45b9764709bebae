<!-- The way through the studio in three stages, each with where the project stands. -->
<script lang="ts">
  import ArrowRight from '@lucide/svelte/icons/arrow-right';
  import Play from '@lucide/svelte/icons/play';
  import { activity } from '../lib/activity.svelte.ts';
  import { findBugs } from '../lib/find-bugs.ts';
  import { counted, formatMoment } from '../lib/format.ts';
  import { navigation, type ScreenName } from '../lib/navigation.svelte.ts';
  import RunBadge from '../ui/RunBadge.svelte';
  import type { ScreenProps } from '../shell/screens.ts';
  import Button from '../ui/Button.svelte';

  const { project }: ScreenProps = $props();
  const { events, openBugs, lastTest } = $derived(project);

  const stages: { title: string; text: string; screen: ScreenName; result?: string }[] = $derived([
    {
      title: 'Explore',
      text: 'Rummage starts the program on a private screen and learns its menus, buttons and dialogs.',
      screen: 'model',
      result: events > 0 ? counted(events, 'event') : undefined,
    },
    {
      title: 'Test',
      text: 'It tries them in many orders, in a sandbox. Your files, mouse and keyboard stay yours.',
      screen: 'run',
      result: lastTest && formatMoment(lastTest.startedAt),
    },
    {
      title: 'Replay',
      text: 'Each crash is cut down to the few steps that cause it, for you to watch and hand on.',
      screen: 'bugs',
      result: lastTest || openBugs > 0 ? counted(openBugs, 'open bug') : undefined,
    },
  ]);
</script>

<section class="card stack" aria-label="Testing">
  <ol>
    {#each stages as { title, text, screen, result }, index (title)}
      <li>
        <h2 class="row">
          <span class="number">{index + 1}</span>{title}{#if screen === 'run' && lastTest}<RunBadge
              run={lastTest}
            />{/if}
        </h2>
        <p class="muted grow">{text}</p>
        {#if result}
          <button class="link row" onclick={() => navigation.show(screen)}>
            {result}<ArrowRight size={14} />
          </button>
        {/if}
      </li>
    {/each}
  </ol>
  {#if !lastTest}
    <div class="row start">
      <Button
        variant="primary"
        large
        icon={Play}
        disabled={activity.job !== undefined}
        onclick={() => findBugs(project.id)}
      >
        Find bugs in this program
      </Button>
      <span class="muted">This one button does all three. You write no script.</span>
    </div>
  {/if}
</section>

<style>
  ol {
    display: grid;
    grid-template-columns: repeat(3, 1fr);
    gap: var(--space-5);
    padding: 0;
  }

  li {
    display: flex;
    flex-direction: column;
    align-items: start;
    gap: 6px;
  }

  .number {
    width: 22px;
    border-radius: 50%;
    background: var(--accent-soft);
    color: var(--accent);
    font-size: var(--text-s);
    line-height: 22px;
    text-align: center;
  }

  .start {
    gap: var(--space-4);
    padding-top: var(--space-4);
    border-top: 1px solid var(--border);
  }
</style>
