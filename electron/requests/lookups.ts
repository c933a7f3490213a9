import { commandSchema } from '../../shared/app/contract/commands';
import { creatureFinder } from '../../shared/features/library/creature-names';
import { withLibrarySpell } from '../../shared/features/library/library-spell';
import type { Values } from '../../shared/kernel/forms/field';
import type { CampaignStore } from '../campaign/campaign-store';

// Rules cannot read the library, so what a command names is looked up for it here.

export function lookedUp(store: CampaignStore, values: Values): Values {
  return withLibrarySpell(values, () => store.library.entries.values());
}

/** What is no command is left as it is, for `decide` to refuse. */
export function withLookups(store: CampaignStore, input: unknown): unknown {
  const command = commandSchema.safeParse(input).data;
  if (command?.type === 'act') return { ...command, values: lookedUp(store, command.values ?? {}) };
  if (command?.type !== 'answer' || !command.values?.name) return input;
  const creature = creatureFinder(store.library.entries.values())(String(command.values.name));
  return { ...command, creature };
}
