import { app } from 'electron';

/** Keeps what the command line gave the same switch. */
function addTo(name: string, value: string, separator: string): void {
  const values = [value, app.commandLine.getSwitchValue(name)].filter(Boolean);
  app.commandLine.appendSwitch(name, values.join(separator));
}

/** Has to run before the app is ready. */
export function tuneChromium(): void {
  // The app uses no network, so that needs no process of its own.
  addTo('enable-features', 'NetworkServiceInProcess2', ',');
  // Left alone, a window's young heap starts too small for the first screen and grows all evening.
  addTo('js-flags', '--min-semi-space-size=8 --max-semi-space-size=8', ' ');
}
