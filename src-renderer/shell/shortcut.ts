import { COMMANDS, type Command } from '../../src-main/studio/commands.ts';

/** A command's keys as this system names them; empty if it has none. */
export function shortcutOf(command: Command): string {
  return (
    COMMANDS[command].keys?.replace('CmdOrCtrl', navigator.userAgent.includes('Mac') ? '⌘' : 'Ctrl') ?? ''
  );
}
