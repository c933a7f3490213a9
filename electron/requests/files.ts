import { refuse } from '../../shared/refusal';
import { recap } from '../../shared/views/recap';
import { readHouseRules, writeHouseRules } from '../campaign/house-rules-file';
import { fileStem } from '../storage/file-names';
import { EXTENSION } from '../storage/format';
import type { Handlers, Office } from './office';
import { saveAs, saveTextAs } from './save-as';

/** Getting from one campaign to another, and what goes to and from files. */
export function fileRequests(office: Office): Handlers<'files'> {
  const { desk, preferences, shell, show } = office;
  const stem = (): string => fileStem(desk.campaign.world.campaign.name);

  return {
    newCampaign({ name, rulesetId }) {
      desk.create(name, rulesetId);
      return show.screen();
    },
    openSample({ rulesetId }) {
      desk.createSample(rulesetId);
      return show.screen();
    },
    openRecent({ path }) {
      // A window may name only files that the GM has opened before.
      if (!preferences.values.recent.some((recent) => recent.path === path))
        refuse('missing', 'That is not a recent campaign.');
      desk.open(path);
      return show.screen();
    },
    forgetRecent({ path }) {
      desk.forget(path);
      return show.screen();
    },
    async chooseFile() {
      // A GM who keeps campaigns in a synced folder looks for the next one there.
      const [latest] = desk.startView().recent;
      const path = await shell.askWhatToOpen('Spellclock campaigns', EXTENSION, latest?.folder);
      if (!path) return null;
      desk.open(path);
      return show.screen();
    },
    closeCampaign() {
      desk.close();
      return show.screen();
    },
    backups: () => desk.listBackups(),
    restore({ id }) {
      desk.restore(id);
      return show.screen();
    },
    restoreLibrary({ id }) {
      desk.libraries.restore(id);
      return show.library();
    },
    saveCopy: () =>
      saveAs(office, `${stem()}-copy.${EXTENSION}`, (path) =>
        desk.campaign.file.connection.copyTo(path),
      ),
    exportRecap({ audience }) {
      const { campaign } = desk;
      return saveTextAs(office, `${stem()}-recap-${audience}.md`, () =>
        recap(
          campaign.world,
          campaign.file.loggedEncounterIds(),
          (id) => campaign.entries(id),
          audience,
        ),
      );
    },
    exportHouseRules() {
      const { world } = desk.campaign;
      return saveAs(office, `${world.ruleset.id}-house-rules.json`, (path) =>
        writeHouseRules(path, world),
      );
    },
    async importHouseRules() {
      const path = await shell.askWhatToOpen('House rules', 'json', preferences.values.lastFolder);
      if (!path) return null;
      const { campaign } = desk;
      const { command, summary } = readHouseRules(path, campaign.world);
      campaign.execute(command);
      return show.change() ?? summary;
    },
  };
}
