/** What the native menus and the command palette ask of the page. */
export const COMMANDS = {
  'new-project': { label: 'New Project…', keys: 'CmdOrCtrl+N' },
  'import-project': { label: 'Import Project…', keys: 'CmdOrCtrl+O' },
  'export-project': { label: 'Export Project…', keys: 'CmdOrCtrl+Shift+S' },
  save: { label: 'Save Design', keys: 'CmdOrCtrl+S' },
  palette: { label: 'Command Palette…', keys: 'CmdOrCtrl+Shift+P' },
  'show-projects': { label: 'Projects', keys: 'CmdOrCtrl+1' },
  'show-model': { label: 'Model', keys: 'CmdOrCtrl+2' },
  'show-design': { label: 'Design', keys: 'CmdOrCtrl+3' },
  'show-record': { label: 'Record', keys: 'CmdOrCtrl+4' },
  'show-run': { label: 'Run', keys: 'CmdOrCtrl+5' },
  'show-bugs': { label: 'Bugs', keys: 'CmdOrCtrl+6' },
  'show-checks': { label: 'Checks', keys: 'CmdOrCtrl+7' },
  'theme-system': { label: 'System Theme', keys: undefined },
  'theme-light': { label: 'Light Theme', keys: undefined },
  'theme-dark': { label: 'Dark Theme', keys: undefined },
  'find-bugs': { label: 'Find Bugs', keys: 'F5' },
  pause: { label: 'Pause or Resume', keys: 'F6' },
  stop: { label: 'Stop', keys: 'Shift+F5' },
  replay: { label: 'Replay Bug', keys: 'CmdOrCtrl+R' },
} as const;

export type Command = keyof typeof COMMANDS;

export const COMMAND_NAMES = Object.keys(COMMANDS) as Command[];
