import { once } from '../../../../kernel/once';
import { spellEntry, type Entry } from '../../../../kernel/model/entry';
import { bookSpells } from '../spells';
import { animals } from './animals';
import { casters } from './casters';
import { elementals } from './elementals';
import { fighters } from './fighters';
import { outsiders } from './outsiders';
import { wildFolk } from './wild-folk';

/** The creatures that are starters only because a spell can summon them. */
export function summonedCreatures(): Entry[] {
  return [...animals(), ...elementals(), ...outsiders(), ...wildFolk()];
}

export const starters = once((): Entry[] => [
  ...fighters(),
  ...casters(),
  ...summonedCreatures(),
  ...bookSpells().map(({ values }) => spellEntry(values())),
]);
