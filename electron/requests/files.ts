import { recap } from '../../shared/features/log/recap';
import { refuse } from '../../shared/kernel/refusal';
import { readHouseRules, writeHouseRules } from '../campaign/house-rules-file';
import { fileStem } from '../storage/file-names';
import { EXTENSION } from '../storage/format';
import { openMapFile } from './map-file';
import type { Handlers, RequestContext } from './request-context';
import { saveAs, saveTextAs } from './save-as';

/** Getting from one campaign to another, and what goes to and from files. */
export function fileRequests(context: RequestContext): Handlers<'files'> {
  const { store, preferences, shell, show } = context;
  const stem = (): string => fileStem(store.campaign.world.campaign.name);

  return {
    newCampaign({ name, rulesetId }) {
      store.create(name, rulesetId);
      return show.screen();
    },
    openSample({ rulesetId }) {
      store.createSample(rulesetId);
      return show.screen();
    },
    openRecent({ path }) {
      // A window may name only files that the GM has opened before.
      if (!preferences.values.recent.some((recent) => recent.path === path))
        refuse('missing', 'That is not a recent campaign.');
      store.open(path);
      return show.screen();
    },
    forgetRecent({ path }) {
      store.forget(path);
      return show.screen();
    },
    async chooseFile() {
      // A GM who keeps campaigns in a synced folder looks for the next one there.
      const [latest] = store.startView().recent;
      const path = await shell.askWhatToOpen('Spellclock campaigns', EXTENSION, latest?.folder);
      if (!path) return null;
      store.open(path);
      return show.screen();
    },
    closeCampaign() {
      store.close();
      return show.screen();
    },
    backups: () => store.listBackups(),
    restore({ id }) {
      store.restore(id);
      return show.screen();
    },
    restoreLibrary({ id }) {
      store.libraries.restore(id);
      return show.library();
    },
    saveCopy: () =>
      saveAs(context, `${stem()}-copy.${EXTENSION}`, (path) =>
        store.campaign.file.connection.copyTo(path),
      ),
    exportRecap({ audience }) {
      const { campaign } = store;
      return saveTextAs(context, `${stem()}-recap-${audience}.md`, () =>
        recap(
          campaign.world,
          campaign.file.loggedEncounterIds(),
          (id) => campaign.entries(id),
          audience,
        ),
      );
    },
    exportHouseRules() {
      const { world } = store.campaign;
      return saveAs(context, `${world.ruleset.id}-house-rules.json`, (path) =>
        writeHouseRules(path, world),
      );
    },
    openMapFile: ({ name, bytes }) => openMapFile(context, name, bytes),
    async importOwnTables(source) {
      // The readers of spreadsheets are large, and would slow every launch.
      const { readOwnTables } = await import('../campaign/own-tables');
      const { command, summary } = await readOwnTables(source, store.campaign.world);
      store.campaign.execute(command);
      return show.change() ?? summary;
    },
    async importHouseRules() {
      const path = await shell.askWhatToOpen('House rules', 'json', preferences.values.lastFolder);
      if (!path) return null;
      const { campaign } = store;
      const { command, summary } = readHouseRules(path, campaign.world);
      campaign.execute(command);
      return show.change() ?? summary;
    },
  };
}
