import type { Command } from '../../shared/app/contract/commands';
import { pageView } from '../../shared/app/views/library-page';
import { checkedEntry } from '../../shared/features/library/check';
import { entryOf } from '../../shared/features/roster/roster';
import { refuseUnread } from '../../shared/features/sheets/fight-fields';
import { sheetValues } from '../../shared/features/sheets/sheets';
import { refuse } from '../../shared/kernel/refusal';
import { Importer } from '../library/importer';
import type { Handlers, RequestContext } from './request-context';
import { saveTextAs } from './save-as';

export function libraryRequests(context: RequestContext): Handlers<'library'> {
  const { store, shell, show } = context;
  const importer = new Importer(shell, (news) => show.push({ type: 'import', news }));

  const showing = (reply: string): string => show.library() ?? reply;
  const play = (command: Command): null => {
    store.campaign.execute(command);
    return show.change();
  };

  return {
    showLibrary: () => show.library(),
    libraryPage: ({ key }) => pageView(store.library.ruleset, store.library.get(key)),
    saveEntry({ entry, key }) {
      const { library } = store;
      if (entry.kind === 'creature')
        refuseUnread(library.ruleset, entry.values, key ? library.get(key).values : {});
      return showing(library.save(entry, key));
    },
    copyEntry: ({ key }) => showing(store.library.saveCopy(store.library.get(key))),
    shelve({ id }) {
      const entry = entryOf(store.campaign.world.ruleset, store.campaign.world.sheet(id));
      return showing(
        store.library.saveCopy({
          ...entry,
          values: { ...entry.values, hidden: false, revealed: false },
        }),
      );
    },
    deleteEntry({ key }) {
      store.library.remove(key);
      return show.library();
    },
    undoLibrary: () => showing(store.library.travel('before')),
    redoLibrary: () => showing(store.library.travel('after')),
    addFromLibrary({ key, values }) {
      const { spells, values: own } = store.library.get(key);
      return play({ type: 'addCombatants', values: { ...own, ...values }, spells });
    },
    giveSpell({ key, to }) {
      const { library, campaign } = store;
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
      const { ruleset, entries, deleted, problem } = store.library;
      if (problem)
        refuse('storage', `Nothing was exported, as it would hold only the starters. ${problem}`);
      const checked = [...entries.values()].map((entry) => checkedEntry(ruleset, entry));
      return saveTextAs(context, `${ruleset.id}-library.${as}`, () =>
        (as === 'csv' ? libraryCsv : libraryJson)(ruleset, checked, deleted),
      );
    },
    startImport({ mapping, ...source }) {
      void importer.read(store.library, source, mapping);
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
