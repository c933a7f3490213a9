import { type Delta, withDelta } from '../../shared/app/contract/delta';
import type {
  Invitation,
  PlayerBridge,
  PlayerPush,
  PlayerView,
} from '../../shared/app/contract/table';

declare global {
  interface Window {
    spellclockPlayer: PlayerBridge;
  }
}

class Shown {
  view = $state.raw<PlayerView | null>(null);
  invitation = $state.raw<Invitation | null>(null);
}

export const shown = new Shown();

export function listen(): void {
  let last: PlayerPush | null = null;
  window.spellclockPlayer.listen((json) => {
    last = withDelta(last, JSON.parse(json) as Delta);
    document.documentElement.dataset.theme = last.theme;
    shown.view = last.view;
    shown.invitation = last.invitation;
  });
}
