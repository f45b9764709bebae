import { join } from 'node:path';
import { app, ipcMain, Menu, type BrowserWindow } from 'electron';
import { BackendProcess } from './backend/backend-process.ts';
import { JobProcesses } from './backend/job-processes.ts';
import { CallServer } from './ipc/call-server.ts';
import { Gateway, type Runner } from './ipc/gateway.ts';
import { CHANNEL, type PageMessage } from './ipc/messages.ts';
import { hostHandlers } from './window/host-handlers.ts';
import { installMenus } from './window/install-menus.ts';
import { openWindow } from './window/open-window.ts';
import { isFromPage, secureApp } from './window/security.ts';

function connect(window: BrowserWindow, store: Runner, job: Runner): void {
  const toPage = (message: PageMessage): void => {
    if (!window.isDestroyed()) window.webContents.send(CHANNEL, message);
  };
  const gateway = new Gateway({ host: new CallServer(hostHandlers, () => window), store, job }, toPage);
  ipcMain.on(CHANNEL, (event, message: unknown) => {
    if (isFromPage(event)) gateway.receive(message);
  });
  window.webContents.on('did-start-loading', () => {
    gateway.stopAll();
  });
  // The command line may have used the store meanwhile.
  window.on('focus', () => gateway.announce(['projects', 'runs', 'bugs']));
  installMenus((command) => toPage({ type: 'command', command }));
  app.on('second-instance', () => {
    if (!window.isDestroyed()) window.show();
  });
}

function start(): void {
  secureApp();
  // Or Electron builds its own, only to have it replaced.
  Menu.setApplicationMenu(null);
  const options = {
    store: app.commandLine.getSwitchValue('store') || undefined,
    codeCache: join(app.getPath('userData'), 'code-cache'),
  };
  // Started first, so that the store opens while Chromium does.
  const store = new BackendProcess(options);
  const jobs = new JobProcesses(options);
  app.once('ready', () => {
    connect(openWindow(), store, jobs);
  });
  app.once('will-quit', (event) => {
    event.preventDefault();
    void Promise.all([store.close(), jobs.close()]).then(() => {
      app.exit();
    });
  });
}

if (app.requestSingleInstanceLock()) start();
else app.quit();
