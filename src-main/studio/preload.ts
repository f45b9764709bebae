import { contextBridge, ipcRenderer } from 'electron';
import { CHANNEL, type PageBridge, type PageMessage } from './ipc/messages.ts';

const bridge: PageBridge = {
  send: (request) => {
    ipcRenderer.send(CHANNEL, request);
  },
  listen: (listener) => {
    ipcRenderer.on(CHANNEL, (_event, message: PageMessage) => {
      listener(message);
    });
  },
};

contextBridge.exposeInMainWorld('rummage', bridge);
