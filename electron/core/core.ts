import { Desk } from '../campaign/desk';
import { Preferences } from '../campaign/preferences';
import { answerRequests } from '../requests/serve';
import { connect, type Core, type CoreStart, type Remote, type Shell } from '../threads';
import { Presenter } from './presenter';

/** Opens the campaign and makes the first screen, while the main thread opens the window. */
export function startCore({ port, dataDir, launch: first }: CoreStart): void {
  const core: Core = {
    answer: (name, body) => answer(name, body),
    handOver(launch) {
      const before = desk.isOpen && desk.campaign;
      const problem = desk.launch(launch);
      if (problem && before) show.alert(problem);
      else if (!before || before !== desk.campaign) show.screen();
    },
    readImage: (id) => (desk.isOpen ? desk.campaign.file.readImage(id) : undefined),
    expectPage(alert) {
      show.expectPage();
      show.alert(alert);
    },
    setPlayersWatching: (areWatching) => show.setPlayersWatching(areWatching),
    rememberPlace: (window) => preferences.update({ window }),
    release: () => desk.release(),
  };
  const shell: Remote<Shell> = connect(port, core);
  const preferences = new Preferences(dataDir, (error) => {
    void shell.logError('The preferences were not saved.', error);
  });
  const desk = new Desk(dataDir, preferences, (error) => {
    void shell.logError('A backup failed.', error);
    show.alert(
      'No backup could be made. Your steps are still saved. Check that the disk has room.',
    );
  });
  const show = new Presenter(shell, desk, preferences);
  const answer = answerRequests({ desk, preferences, shell, show });

  desk.launch({ ...first, file: first.file ?? preferences.values.lastPath ?? undefined });
  show.expectPage();
}
