import { contextBridge, ipcRenderer } from 'electron';
import type { PlayerBridge, PlayerPush } from '../../shared/contract/table';

// A sandboxed preload cannot load a shared chunk, so this one spells its channel out.
const channel: typeof import('../../shared/contract/channels').PLAYER_CHANNEL = 'spellclock:player';

const bridge: PlayerBridge = {
  listen(listener) {
    ipcRenderer.on(channel, (_event, push: PlayerPush) => listener(push));
  },
};

contextBridge.exposeInMainWorld('spellclockPlayer', bridge);
