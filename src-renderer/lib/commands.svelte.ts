import { SvelteMap } from 'svelte/reactivity';
import type { Command } from '../../src-main/studio/commands.ts';
import { onMessage } from './bridge.ts';

/** The commands that something on screen can carry out now. */
export const availableCommands = new SvelteMap<Command, () => unknown>();

onMessage((message) => {
  if (message.type === 'command') availableCommands.get(message.command)?.();
});

/** For a component's script. Answers a menu item and its shortcut for as long as the component is shown. */
export function onCommand(command: Command, run: () => unknown, available = () => true): void {
  $effect(() => {
    if (!available()) return;
    availableCommands.set(command, run);
    return () => availableCommands.delete(command);
  });
}
