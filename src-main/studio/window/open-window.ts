import { join } from 'node:path';
import { app, BrowserWindow, Menu, nativeTheme, screen } from 'electron';
import { intersection, type Rect } from '../../model/geometry.ts';
import { PAGE_URL, WEB_PREFERENCES } from './security.ts';
import { readSettings, saveSettings } from './settings.ts';

const ICON = join(import.meta.dirname, '..', 'icon.png');

/** Opens the studio's one window where the tester left it. */
export function openWindow(): BrowserWindow {
  const { theme, bounds, maximized } = readSettings();
  nativeTheme.themeSource = theme;
  const window = new BrowserWindow({
    ...(bounds && isOnScreen(bounds) ? bounds : { width: 1280, height: 800 }),
    minWidth: 960,
    minHeight: 600,
    title: 'Rummage',
    icon: ICON,
    // The page's own surface colours, so that nothing flashes before it paints.
    backgroundColor: nativeTheme.shouldUseDarkColors ? '#191c22' : '#ffffff',
    webPreferences: WEB_PREFERENCES,
  });
  if (maximized) window.maximize();
  window.on('close', () => {
    saveSettings({ bounds: window.getNormalBounds(), maximized: window.isMaximized() });
  });
  window.webContents.on('render-process-gone', (_event, { reason }) => {
    if (reason !== 'clean-exit' && reason !== 'launch-failed') window.reload();
  });
  window.webContents.on('context-menu', (_event, { isEditable, selectionText }) => {
    const roles = isEditable ? (['cut', 'copy', 'paste'] as const) : (['copy'] as const);
    if (isEditable || selectionText) Menu.buildFromTemplate(roles.map((role) => ({ role }))).popup();
  });
  app.setAboutPanelOptions({
    applicationName: app.name,
    applicationVersion: app.getVersion(),
    iconPath: ICON,
  });
  void window.loadURL(PAGE_URL);
  return window;
}

function isOnScreen(bounds: Rect): boolean {
  return screen.getAllDisplays().some((display) => intersection(display.workArea, bounds));
}
