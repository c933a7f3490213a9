/** Writes to the app's log file. The logger is loaded only once there is something to write. */
export async function logError(what: string, cause?: unknown): Promise<void> {
  const { default: log } = await import('electron-log/main');
  log.error(what, cause ?? '');
}
