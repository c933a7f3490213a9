import { spellEntry, type Entry } from '../../../../kernel/model/entry';
import { CREATURES } from './creatures';
import { SPELLS } from './spells';

export const STARTERS: Entry[] = [...CREATURES, ...Object.values(SPELLS).map(spellEntry)];
