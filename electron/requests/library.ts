import type { Command } from '../../shared/app/contract/commands';
import type { Request } from '../../shared/app/contract/requests';
import { pageView } from '../../shared/app/views/library-page';
import { checkedEntry } from '../../shared/features/library/check';
import {
  fitted,
  spellListFor,
  spellsToGive,
  type Recipient,
} from '../../shared/features/library/giving';
import { entryOf } from '../../shared/features/roster/roster';
import { refuseUnread } from '../../shared/features/sheets/fight-fields';
import { sheetValues } from '../../shared/features/sheets/sheets';
import type { Values } from '../../shared/kernel/forms/field';
import { nameOf } from '../../shared/kernel/model/entry';
import { refuse } from '../../shared/kernel/refusal';
import { Importer } from '../library/importer';
import type { Handlers, RequestContext } from './request-context';
import { saveTextAs } from './save-as';

type To = Request<'giveSpell'>['to'];

export function libraryRequests(context: RequestContext): Handlers<'library'> {
  const { store, shell, show } = context;
  const importer = new Importer(shell, (news) => show.push({ type: 'import', news }));

  const showing = (reply: string): string => show.library() ?? reply;
  const play = (command: Command): null => {
    store.campaign.execute(command);
    return show.change();
  };

  function recipient(to: To): Recipient {
    if ('key' in to) return store.library.get(to.key);
    const sheet = store.campaign.world.sheet(to.id);
    return { values: sheetValues(sheet), spells: sheet.spells.map(({ name }) => ({ name })) };
  }

  function give(spells: Values[], to: To): null {
    if ('id' in to) return play({ type: 'addSpells', id: to.id, spells });
    const creature = store.library.get(to.key);
    store.library.save({ ...creature, spells: [...creature.spells, ...spells] }, to.key);
    return show.library();
  }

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
    giveSpell: ({ key, to }) =>
      give([fitted(store.library.ruleset, store.library.get(key), recipient(to))], to),
    giveSpells({ keys, to }) {
      const { library } = store;
      const spells = [...new Set(keys)].map((key) => library.get(key));
      const { fresh, skipped } = spellsToGive(library.ruleset, spells, recipient(to));
      if (fresh.length > 0) give(fresh, to);
      return { added: fresh.map((values) => nameOf({ values })), skipped };
    },
    spellList: ({ to }) =>
      spellListFor(store.library.ruleset, store.library.entries.values(), recipient(to)),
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
