import './no-generated-parsers';
import { isMapFile } from '../../shared/importers/uvtt/limits';
import { refusalFor } from '../../shared/kernel/refusal';
import { CampaignStore } from '../campaign/campaign-store';
import { Preferences } from '../campaign/preferences';
import type { Launch } from '../cli/arguments';
import { openGivenMap } from '../requests/map-file';
import { startPhones, stopPhones } from '../requests/phones';
import { answerRequests } from '../requests/serve';
import { incidentText } from '../storage/safekeeping/incidents';
import { connect, type Core, type CoreStart, type Remote, type Shell } from '../threads';
import { takingTurns } from '../turns';
import { Presenter } from './presenter';

/** Opens the campaign and makes the first screen, while the main thread opens the window. Returns whether one is open. */
export function startCore({ port, dataDir, buildFolder, launch: first }: CoreStart): boolean {
  // While a request waits for a file dialog, nothing else may change the campaign that it is about.
  const inTurn = takingTurns();
  const core: Core = {
    answer: (name, body) => inTurn(() => answer(name, body)),
    firstScreen: () => inTurn(() => show.firstScreen()),
    handOver: (launch) =>
      inTurn(async () => {
        startPhonesFor(launch);
        if (isMapFile(launch.file ?? '')) return openGivenMap(context, launch.file ?? '');
        const before = store.isOpen && store.campaign;
        const problem = store.launch(launch);
        if (problem && before) show.alert(problem);
        else if (!before || before !== store.campaign) show.screen();
      }),
    readImage: (id) => (store.isOpen ? store.campaign.file.pictures.read(id) : undefined),
    imageForPlayers: (id) => show.imageForPlayers(id),
    recoverPage(alert) {
      show.expectPage();
      show.alert(alert);
    },
    setPlayersWatching: (areWatching) => show.setPlayersWatching(areWatching),
    rememberPlace: (window) => preferences.update({ window }),
    release: () => inTurn(() => stopPhones(context).then(() => store.release())),
  };
  const shell: Remote<Shell> = connect(port, core, (what, cause) => shell.logError(what, cause));
  const preferences = new Preferences(dataDir, (error) => {
    void shell.logError('The preferences were not saved.', error);
  });
  const store = new CampaignStore(dataDir, preferences, {
    inspect: (path) => shell.inspectFile(path),
    report(incident) {
      if ('cause' in incident) void shell.logError('A backup failed.', incident.cause);
      const text = incidentText(incident);
      // After the request under way, which may be about to clear the screen.
      if (text) void inTurn(() => show.alert(text));
    },
  });
  const show = new Presenter(shell, store, preferences);
  const context = { store, preferences, shell, show, dataDir, buildFolder };
  const answer = answerRequests(context);

  function startPhonesFor({ phones: address }: Launch): void {
    if (!address) return;
    inTurn(() => startPhones(context, address)).catch((error: unknown) =>
      show.alert(refusalFor(error).message),
    );
  }

  // A map goes into the campaign that was open last.
  const isMap = isMapFile(first.file ?? '');
  const file = (isMap ? null : first.file) ?? preferences.values.lastPath ?? undefined;
  store.launch({ ...first, file });
  show.expectPage();
  if (isMap) void core.handOver(first);
  else startPhonesFor(first);
  return store.isOpen;
}
