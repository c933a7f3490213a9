import { refuse } from '../../shared/refusal';
import { recap } from '../../shared/views/recap';
import { fileStem } from '../campaign/file-names';
import { readHouseRules, writeHouseRules } from '../campaign/house-rules-file';
import { EXTENSION } from '../storage/format';
import type { Handlers, Office } from './office';
import { saveAs, saveTextAs } from './save-as';

/** Getting from one campaign to another, and what goes to and from files. */
export function fileRequests({ desk, preferences, shell, show }: Office): Handlers<'files'> {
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
      const path = await shell.askWhatToOpen('Spellclock campaigns', EXTENSION, desk.folder);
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
    saveCopy: () => saveAs(shell, `${stem()}-copy.${EXTENSION}`, (path) => desk.saveCopy(path)),
    exportRecap({ audience }) {
      const { campaign } = desk;
      return saveTextAs(shell, `${stem()}-recap-${audience}.md`, () =>
        recap(campaign.world, (id) => campaign.entries(id), audience),
      );
    },
    exportHouseRules() {
      const { world } = desk.campaign;
      return saveAs(shell, `${world.ruleset.id}-house-rules.json`, (path) =>
        writeHouseRules(path, world),
      );
    },
    async importHouseRules() {
      const path = await shell.askWhatToOpen('House rules', 'json');
      if (path) desk.campaign.execute(readHouseRules(path, desk.campaign.world));
      return show.change();
    },
  };
}
