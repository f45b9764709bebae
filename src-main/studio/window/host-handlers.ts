import { app, clipboard, dialog, Menu, nativeTheme, shell, type BrowserWindow } from 'electron';
import { COMMAND_NAMES } from '../commands.ts';
import type { CallHandlers } from '../ipc/call-types.ts';
import { saveSettings } from './settings.ts';

export const hostHandlers: CallHandlers<'host', BrowserWindow> = {
  'theme.get': () => nativeTheme.themeSource,
  'theme.set': (_window, theme) => {
    nativeTheme.themeSource = theme;
    saveSettings({ theme });
  },
  'menu.enable': (_window, available) => {
    for (const command of COMMAND_NAMES) {
      const item = Menu.getApplicationMenu()?.getMenuItemById(command);
      if (item) item.enabled = available.includes(command);
    }
  },
  'clipboard.write': (_window, text) => clipboard.writeText(text),
  'dialog.open': async (window, { title, kind }) => {
    const { filePaths } = await dialog.showOpenDialog(window, {
      title,
      properties: kind === 'folder' ? ['openDirectory', 'createDirectory'] : ['openFile'],
      filters: kind === 'design' ? [{ name: 'Rummage design', extensions: ['yaml', 'yml'] }] : [],
    });
    return filePaths[0];
  },
  'dialog.save': async (window, { title, fileName }) => {
    const { canceled, filePath } = await dialog.showSaveDialog(window, {
      title,
      defaultPath: fileName.replaceAll(/[\\/:*?"<>|]/g, '-'),
      properties: ['showOverwriteConfirmation'],
    });
    return canceled ? undefined : filePath;
  },
  'folder.home': () => app.getPath('home'),
  'file.reveal': (_window, path) => shell.showItemInFolder(path),
};
