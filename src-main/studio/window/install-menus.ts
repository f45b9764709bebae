import { Menu, type MenuItemConstructorOptions as Item } from 'electron';
import { COMMANDS, type Command } from '../commands.ts';

const LINE: Item = { type: 'separator' };

export function installMenus(run: (command: Command) => void): void {
  const items = (...commands: Command[]): Item[] =>
    commands.map((command) => ({
      id: command,
      label: COMMANDS[command].label,
      accelerator: COMMANDS[command].keys,
      click: () => {
        run(command);
      },
    }));
  const mac = process.platform === 'darwin';

  const menus = Menu.buildFromTemplate([
    ...(mac ? [{ role: 'appMenu' } as const] : []),
    {
      label: '&File',
      submenu: [
        ...items('new-project', 'import-project', 'export-project'),
        LINE,
        ...items('save'),
        LINE,
        { role: mac ? 'close' : 'quit' },
      ],
    },
    { role: 'editMenu', label: '&Edit' },
    {
      label: '&View',
      submenu: [
        ...items('palette'),
        LINE,
        ...items(
          'show-projects',
          'show-model',
          'show-design',
          'show-record',
          'show-run',
          'show-bugs',
          'show-checks',
        ),
        LINE,
        { label: 'Theme', submenu: items('theme-system', 'theme-light', 'theme-dark') },
        { role: 'zoomIn' },
        { role: 'zoomOut' },
        { role: 'resetZoom' },
        { role: 'togglefullscreen' },
      ],
    },
    { label: '&Run', submenu: [...items('find-bugs', 'pause', 'stop'), LINE, ...items('replay')] },
    { role: 'help', label: '&Help', submenu: [{ role: 'about' }] },
  ]);
  Menu.setApplicationMenu(menus);
}
