import { app, type BrowserWindow } from 'electron';
import { Desk } from './campaign/desk';
import type { Preferences } from './campaign/preferences';
import type { Launch } from './cli/arguments';
import { answerRequests, type Answer } from './requests/serve';
import { reloadOnCrash } from './shell/gm-window';
import { logError } from './shell/log';
import { Presenter } from './shell/presenter';

/** All that is behind the window: the games, the storage and the handlers. */
export interface Core {
  answer: Answer;
  /** Takes over what a second launch was asked to open. */
  handOver(launch: Launch): void;
  readImage(id: string): Uint8Array<ArrayBuffer> | undefined;
}

export function startCore(
  window: BrowserWindow,
  dataDir: string,
  preferences: Preferences,
  first: Launch,
): Core {
  const desk = new Desk(dataDir, preferences, (error) => {
    logError('A backup failed.', error);
    show.alert(
      'No backup could be made. Your steps are still saved. Check that the disk has room.',
    );
  });
  const show = new Presenter(window, desk, preferences);
  reloadOnCrash(window, (message) => show.alert(message));
  app.on('will-quit', () => desk.release());
  desk.launch({ ...first, file: first.file ?? preferences.values.lastPath ?? undefined });

  return {
    answer: answerRequests({ desk, preferences, show }),
    readImage: (id) => (desk.isOpen ? desk.campaign.file.readImage(id) : undefined),
    handOver(launch) {
      const before = desk.isOpen && desk.campaign;
      const problem = desk.launch(launch);
      if (problem && before) show.alert(problem);
      else if (!before || before !== desk.campaign) show.screen();
      if (window.isMinimized()) window.restore();
      window.focus();
    },
  };
}
