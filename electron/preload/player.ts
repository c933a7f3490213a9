import { contextBridge, ipcRenderer } from 'electron';
import type { PlayerBridge } from '../../shared/app/contract/table';

// A sandboxed preload cannot load a shared chunk, so this one spells its channels out.
type Channels = typeof import('../../shared/app/contract/channels');
const channel: Channels['PLAYER_CHANNEL'] = 'spellclock:player';
const fullScreen: Channels['FULL_SCREEN_CHANNEL'] = 'spellclock:full-screen';

window.addEventListener(fullScreen, () => ipcRenderer.send(fullScreen));

const bridge: PlayerBridge = {
  listen(listener) {
    ipcRenderer.on(channel, (_event, json: string) => listener(json));
  },
};

contextBridge.exposeInMainWorld('spellclockPlayer', bridge);
