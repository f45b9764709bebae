<script lang="ts">
  import { Command, Dialog } from 'bits-ui';
  import { COMMAND_NAMES, COMMANDS } from '../../src-main/studio/commands.ts';
  import type { ProjectSummary } from '../../src-main/library/views/project.ts';
  import { availableCommands, onCommand } from '../lib/commands.svelte.ts';
  import { navigation } from '../lib/navigation.svelte.ts';
  import { shortcutOf } from './shortcut.ts';

  const { projects }: { projects: ProjectSummary[] } = $props();
  const id = $props.id();
  let open = $state(false);

  const entries = $derived([
    ...COMMAND_NAMES.filter((name) => name !== 'palette' && availableCommands.has(name)).map((name) => ({
      key: name,
      label: (name.startsWith('show-') ? 'Go to ' : '') + COMMANDS[name].label,
      keys: shortcutOf(name),
      run: () => availableCommands.get(name)?.(),
    })),
    ...projects.map(({ id, name }) => ({
      key: String(id),
      label: `Open ${name}`,
      keys: '',
      run: () => navigation.openProject(id),
    })),
  ]);

  function choose(run: () => unknown) {
    open = false;
    run();
  }

  onCommand('palette', () => (open = true));
</script>

<Dialog.Root bind:open>
  <Dialog.Portal>
    <Dialog.Overlay class="scrim" />
    <Dialog.Content
      class="dialog"
      style="top: 64px; translate: -50% 0; padding: 8px"
      aria-label="Command palette"
    >
      <Command.Root class="stack" label="Command" loop>
        <Command.Input class="input" placeholder="Type a command" aria-controls={id} />
        <Command.List {id} aria-label="Commands" style="max-height: 420px; overflow: auto">
          <Command.Empty class="muted popup-item">No command matches.</Command.Empty>
          {#each entries as { key, label, keys, run } (key)}
            <Command.Item class="popup-item" value="{label} {key}" onSelect={() => choose(run)}>
              <span class="grow truncate">{label}</span>
              <span class="muted small">{keys}</span>
            </Command.Item>
          {/each}
        </Command.List>
      </Command.Root>
    </Dialog.Content>
  </Dialog.Portal>
</Dialog.Root>
