import { dialog, nativeTheme, type BrowserWindow } from 'electron';
import { PUSH_CHANNEL } from '../../shared/contract/channels';
import type { Push } from '../../shared/contract/requests';
import { optionOdds, runExperiment } from '../../shared/play/odds';
import { offersFor } from '../../shared/play/offers';
import { refuse } from '../../shared/refusal';
import { effectForm } from '../../shared/tracker/effect-form';
import { detailsView } from '../../shared/views/details';
import { fileStem, type Desk } from '../campaign/desk';
import { readHouseRules, writeHouseRules } from '../campaign/house-rules-file';
import type { Preferences } from '../campaign/preferences';
import { EXTENSION } from '../storage/format';
import type { RequestHandlers } from './ipc';
import { installMenu } from './menu';
import { PlayerWindow } from './player-window';
import { recap } from '../../shared/views/recap';
import { libraryRequests } from './library-requests';
import { saveAs, saveTextAs } from './save-as';

const HOUSE_RULE_FILES = [{ name: 'House rules', extensions: ['json'] }];

export function requestHandlers(
  window: BrowserWindow,
  desk: Desk,
  preferences: Preferences,
): RequestHandlers {
  const players = new PlayerWindow(window, () => ({
    theme: preferences.values.theme,
    view: desk.isOpen ? desk.campaign.playerView() : null,
  }));
  const push = (message: Push): null => {
    window.webContents.send(PUSH_CHANNEL, message);
    players.refresh();
    return null;
  };
  const showChange = (): null => push({ type: 'changed', view: desk.campaign.view() });
  const showScreen = (): null => {
    installMenu(desk.isOpen, (action) => push({ type: 'menu', action }));
    push(desk.screen());
    return desk.isOpen ? push({ type: 'library', view: desk.library.view() }) : null;
  };
  const showTheme = (): null => {
    const { theme } = preferences.values;
    nativeTheme.themeSource = theme;
    return push({ type: 'theme', theme });
  };

  const play = (command: unknown): null => {
    desk.campaign.execute(command);
    return showChange();
  };

  return {
    ...libraryRequests(window, desk, push, play),
    hello() {
      showTheme();
      return showScreen();
    },
    setTheme({ theme }) {
      preferences.update({ theme });
      return showTheme();
    },
    newCampaign({ name, rulesetId }) {
      desk.create(name, rulesetId);
      return showScreen();
    },
    openSample({ rulesetId }) {
      desk.createSample(rulesetId);
      return showScreen();
    },
    openRecent({ path }) {
      // A window may name only files that the GM has opened before.
      if (!preferences.values.recent.some((recent) => recent.path === path)) {
        refuse('missing', 'That is not a recent campaign.');
      }
      desk.open(path);
      return showScreen();
    },
    chooseFile() {
      const filters = [{ name: 'Spellclock campaigns', extensions: [EXTENSION] }];
      const [path] = dialog.showOpenDialogSync(window, { defaultPath: desk.folder, filters }) ?? [];
      if (!path) return null;
      desk.open(path);
      return showScreen();
    },
    closeCampaign() {
      desk.close();
      return showScreen();
    },
    exportHouseRules() {
      const { world } = desk.campaign;
      saveAs(window, `${world.ruleset.id}-house-rules.json`, (path) =>
        writeHouseRules(path, world),
      );
      return null;
    },
    exportRecap({ audience }) {
      const { campaign } = desk;
      const name = `${fileStem(campaign.world.campaign.name)}-recap-${audience}.md`;
      return saveTextAs(window, name, () =>
        recap(campaign.world, (id) => campaign.entries(id), audience),
      );
    },
    importHouseRules() {
      const [path] = dialog.showOpenDialogSync(window, { filters: HOUSE_RULE_FILES }) ?? [];
      if (path) desk.campaign.execute(readHouseRules(path, desk.campaign.world));
      return showChange();
    },
    command: ({ command }) => play(command),
    undo() {
      desk.campaign.undo();
      return showChange();
    },
    redo() {
      desk.campaign.redo();
      return showChange();
    },
    overruleMap() {
      desk.campaign.overruleMap();
      return showChange();
    },
    addImage: ({ bytes }) => desk.campaign.file.addImage(bytes),
    showPlayers({ fullScreen }) {
      if (fullScreen) players.toggleFullScreen();
      else players.open();
      return null;
    },

    details: ({ id }) => detailsView(desk.campaign.world, id),
    preview: ({ id, offerId, values }) =>
      offersFor(desk.campaign.world, id)
        .find((offer) => offer.id === offerId)
        ?.preview?.(values) ?? null,
    optionOdds: ({ values }) => optionOdds(desk.campaign.world, values),
    experiment: (request) => runExperiment(desk.campaign.world, request),
    effectFields: () => effectForm(desk.campaign.world).fields,
    earlierLog: ({ before }) => desk.campaign.log(before),
  };
}
