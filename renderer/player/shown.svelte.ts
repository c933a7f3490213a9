import type { Invitation, PlayerBridge, PlayerView } from '../../shared/app/contract/table';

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
  window.spellclockPlayer.listen(({ theme, view, invitation }) => {
    document.documentElement.dataset.theme = theme;
    shown.view = view;
    shown.invitation = invitation;
  });
}
