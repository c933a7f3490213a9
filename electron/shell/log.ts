/** Writes to the app's log file. The logger is loaded only once there is something to write. */
export function logError(what: string, cause?: unknown): void {
  void import('electron-log/main').then(({ default: log }) => log.error(what, cause ?? ''));
}
