<script lang="ts">
  import Monitor from '@lucide/svelte/icons/monitor';
  import Moon from '@lucide/svelte/icons/moon';
  import Sun from '@lucide/svelte/icons/sun';
  import { COMMANDS } from '../../src-main/studio/commands.ts';
  import { call } from '../lib/call.svelte.ts';
  import { onCommand } from '../lib/commands.svelte.ts';
  import { navigation } from '../lib/navigation.svelte.ts';
  import { query } from '../lib/query.svelte.ts';
  import IconButton from '../ui/IconButton.svelte';
  import { SCREEN_NAMES, SCREENS } from './screens.ts';
  import { shortcutOf } from './shortcut.ts';

  const THEMES = {
    system: { icon: Monitor, next: 'light' },
    light: { icon: Sun, next: 'dark' },
    dark: { icon: Moon, next: 'system' },
  } as const;

  const { openBugs, disabled }: { openBugs: number; disabled: boolean } = $props();
  const chosenTheme = query('theme.get', () => undefined);
  const theme = $derived(chosenTheme.data ?? 'system');

  for (const name of SCREEN_NAMES) onCommand(`show-${name}`, () => navigation.show(name));
  for (const name of ['system', 'light', 'dark'] as const)
    onCommand(`theme-${name}`, () => call('theme.set', name));
</script>

<nav aria-label="Screens">
  {#each SCREEN_NAMES as name (name)}
    {const { icon: Glyph } = $derived(SCREENS[name])}
    {const { label } = $derived(COMMANDS[`show-${name}`])}
    <button
      class="item"
      title="{label} ({shortcutOf(`show-${name}`)})"
      aria-current={!disabled && navigation.screen.value === name ? 'page' : undefined}
      {disabled}
      onclick={() => navigation.show(name)}
    >
      <Glyph size={20} strokeWidth={1.75} />
      {label}
      {#if name === 'bugs' && openBugs > 0}<span class="count">{openBugs}</span>{/if}
    </button>
  {/each}
  <div class="grow"></div>
  <IconButton
    icon={THEMES[theme].icon}
    label="Theme: {theme}"
    onclick={() => call('theme.set', THEMES[theme].next)}
  />
</nav>

<style>
  nav {
    display: flex;
    flex-direction: column;
    align-items: center;
    gap: 2px;
    padding: var(--space-2) 0;
    border-right: 1px solid var(--border);
    background: var(--surface-sunken);
  }

  .item {
    position: relative;
    display: grid;
    justify-items: center;
    gap: 3px;
    width: 58px;
    padding: var(--space-2) 0 6px;
    border: 0;
    border-radius: var(--radius);
    background: none;
    color: var(--text-muted);
    font: 500 var(--text-xs) var(--font);
    cursor: pointer;
  }

  .item:disabled {
    opacity: 0.45;
    cursor: default;
  }

  .item:hover:enabled {
    background: var(--surface-hover);
  }

  .item[aria-current]:enabled {
    background: var(--accent-soft);
    color: var(--accent);
  }

  .count {
    position: absolute;
    top: 2px;
    left: 33px;
    min-width: 16px;
    padding: 0 4px;
    border-radius: 8px;
    background: var(--danger-fill);
    color: var(--on-fill);
    font-size: 10px;
    font-weight: 650;
    line-height: 16px;
  }
</style>
