import type { Command } from '../../shared/contract/commands';
import { checkedEntry } from '../../shared/library/check';
import { refuse } from '../../shared/refusal';
import { entryOf } from '../../shared/tracker/roster';
import { sheetValues } from '../../shared/tracker/sheets';
import { pageView } from '../../shared/views/library';
import { Importer } from '../library/importer';
import type { Handlers, Office } from './office';
import { saveTextAs } from './save-as';

export function libraryRequests(office: Office): Handlers<'library'> {
  const { desk, shell, show } = office;
  const importer = new Importer(shell, (news) => show.push({ type: 'import', news }));

  const showing = (reply: string): string => show.library() ?? reply;
  const play = (command: Command): null => {
    desk.campaign.execute(command);
    return show.change();
  };

  return {
    showLibrary: () => show.library(),
    libraryPage: ({ key }) => pageView(desk.library.ruleset, desk.library.get(key)),
    saveEntry: ({ entry, key }) => showing(desk.library.save(entry, key)),
    copyEntry: ({ key }) => showing(desk.library.saveCopy(desk.library.get(key))),
    shelve({ id }) {
      const entry = entryOf(desk.campaign.world.ruleset, desk.campaign.world.sheet(id));
      return showing(
        desk.library.saveCopy({
          ...entry,
          values: { ...entry.values, hidden: false, revealed: false },
        }),
      );
    },
    deleteEntry({ key }) {
      desk.library.remove(key);
      return show.library();
    },
    undoLibrary: () => showing(desk.library.travel('before')),
    redoLibrary: () => showing(desk.library.travel('after')),
    addFromLibrary({ key, values }) {
      const { spells, values: own } = desk.library.get(key);
      return play({ type: 'addCombatants', values: { ...own, ...values }, spells });
    },
    giveSpell({ key, to }) {
      const { library, campaign } = desk;
      const { fitSpell = (spell) => spell } = library.ruleset.catalogue;
      const { values } = library.get(key);
      if ('id' in to) {
        return play({
          type: 'saveSpell',
          id: to.id,
          values: fitSpell(values, sheetValues(campaign.world.sheet(to.id))),
        });
      }
      const creature = library.get(to.key);
      library.save(
        { ...creature, spells: [...creature.spells, fitSpell(values, creature.values)] },
        to.key,
      );
      return show.library();
    },
    async exportLibrary({ as }) {
      // They bring the readers with them, which would slow every launch.
      const { libraryCsv, libraryJson } = await import('../../shared/importers/library-files');
      const { ruleset, entries, deleted, problem } = desk.library;
      if (problem)
        refuse('storage', `Nothing was exported, as it would hold only the starters. ${problem}`);
      const checked = [...entries.values()].map((entry) => checkedEntry(ruleset, entry));
      return saveTextAs(office, `${ruleset.id}-library.${as}`, () =>
        (as === 'csv' ? libraryCsv : libraryJson)(ruleset, checked, deleted),
      );
    },
    startImport({ mapping, ...source }) {
      void importer.read(desk.library, source, mapping);
      return null;
    },
    cancelImport() {
      importer.cancel();
      return null;
    },
    confirmImport(choices) {
      importer.confirm(choices);
      return show.library();
    },
  };
}
