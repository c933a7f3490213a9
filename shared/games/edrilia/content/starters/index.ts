import { spellEntry, type Entry } from '../../../../kernel/model/entry';
import { animals } from './animals';
import { CASTERS } from './casters';
import { elementals } from './elementals';
import { FIGHTERS } from './fighters';
import { outsiders } from './outsiders';
import { SPELLS } from './spells';
import { wildFolk } from './wild-folk';

/** The creatures that are starters only because a spell can summon them. */
export function summonedCreatures(): Entry[] {
  return [...animals(), ...elementals(), ...outsiders(), ...wildFolk()];
}

export const STARTERS: Entry[] = [
  ...FIGHTERS,
  ...CASTERS,
  ...summonedCreatures(),
  ...SPELLS.map(({ values }) => spellEntry(values)),
];
